//! Units and terrain from the command line, and real levels with known answers.

use crate::run::{finish, knightmeet, run};
use crate::support::shared_data;

fn level(name: &str) -> Vec<u8> {
    let path = shared_data(&format!("levels/{name}"));
    std::fs::read(path).unwrap()
}

/// The answers were computed with scipy.
#[track_caller]
fn meets_at(map: &[u8], arguments: &str, total: f64, longest: f64) {
    for (objective, expected) in [("total", total), ("longest", longest)] {
        let ran = run(
            &format!("meet {arguments} --map - --objective {objective} --format json"),
            map,
        );
        let cost = ran.json()["cost"].as_f64().unwrap();
        assert!(
            (cost - expected).abs() < 1e-6,
            "{arguments} {objective}: {cost}"
        );
    }
}

#[test]
#[ignore = "needs the public test data"]
fn a_warehouse_of_the_league_of_robot_runners() {
    let map = level("warehouse_long_corridor_large.map");
    meets_at(&map, "7,1 357,1 492,138 --piece wazir", 624.0, 311.0);
}

#[test]
#[ignore = "needs the public test data"]
fn a_robots_map() {
    let map = level("turtlebot3.pgm");
    let question =
        "160,183 238,172 200,143 200,224 --terrain 254=1 --terrain other=wall --piece octile";
    meets_at(&map, question, 166.870058, 45.656854);
    meets_at(&map, &format!("{question}:size=9"), 170.183766, 49.313708);
}

#[test]
#[ignore = "needs the public test data"]
fn a_layer_of_an_ldtk_project() {
    let file = level("Typical_TopDown_example.ldtk");
    run("meet 0,0 --map -", &file).fails(2, &["LDtk", "CSV", "--terrain"]);
    let project: serde_json::Value = serde_json::from_slice(&file).unwrap();
    let mut layers = project["levels"][0]["layerInstances"]
        .as_array()
        .unwrap()
        .iter();
    let layer = layers
        .find(|layer| layer["__identifier"] == "Collisions")
        .unwrap();
    let rows = layer["intGridCsv"]
        .as_array()
        .unwrap()
        .chunks(layer["__cWid"].as_u64().unwrap() as usize);
    let table: String = rows
        .flat_map(|row| {
            row.iter()
                .map(|cell| format!("{cell},"))
                .chain(["\n".into()])
        })
        .collect();
    let question = "10,10 18,3 3,4 --piece octile --terrain 1=wall --terrain other=1";
    meets_at(table.as_bytes(), question, 26.242641, 12.656854);
}

#[test]
fn each_unit_pays_its_own_terrain_and_answers_use_its_name() {
    let legend = "--map - --terrain ~=wall --terrain :=2 --terrain -=3 --unit boat=wazir --terrain Boat:~=1 \
        --terrain boat::=wall --unit ferry=boat:weight=2 --terrain ferry:-=7 --letter @=boat --format json";
    let costs = |start: &str| {
        let answer = run(&format!("distances {start} {legend}"), ":-@~~\n").json();
        format!(
            "{} {}",
            answer["piece"].as_str().unwrap(),
            answer["rows"][0]
        )
    };
    assert_eq!(costs("wazir@2,0"), "wazir [5,3,0,null,null]");
    assert_eq!(costs("2,0"), "boat [null,3,0,1,2]");
    assert_eq!(costs("4,0 --piece ferry"), "ferry [null,9,2,1,0]");
    assert_eq!(
        run("batch --unit big-Ben=rook", "big-ben@a1 big-ben@h8\n").out,
        "2\n"
    );
}

#[test]
fn bad_units_and_terrain_point_and_say_how_to_mend() {
    let cases: [(&str, &[&str]); 13] = [
        ("--unit cart=king --piece king ox@0,0", &["one of: cart"]),
        ("--piece king:speed=2", &["--piece:1:6", "weight=N"]),
        ("--unit cart=king:size=0", &["1 to 255", "^^^^^^"]),
        ("--unit cart", &["cart=octile"]),
        ("--unit 1robot=king", &["not a word", "^^^^^^"]),
        ("--unit cart=king --unit Cart=rook", &["two units"]),
        ("--unit cart=king crat@0,0", &["did you mean cart?"]),
        (
            "--unit cart=king --terrain boat:~=1",
            &["`boat` is not a declared unit", "one of cart", "^^^^"],
        ),
        ("--terrain ~=-30", &["above 0, or wall", "^^^"]),
        ("--terrain water=3", &["`water` is not a cell"]),
        (
            "--unit cart=king:size=2 cart@1,0",
            &["the cart would cover the wall on 2,1"],
        ),
        (
            "--unit cart=king --terrain cart:.=wall cart@1,0",
            &["a wall for the cart"],
        ),
        ("--encoding klingon", &["not an encoding"]),
    ];
    for (arguments, words) in cases {
        run(&format!("meet N@0,0 --map - {arguments}"), "...\n..#\n").fails(2, words);
    }
    let both = "pass --terrain 0=1 --terrain 1=wall, or --terrain 0=wall --terrain 1=1";
    run("meet 0,0 --map -", "0,0,1\n").fails(2, &[both]);
    run("meet 0,0 --map -", ".~\n").fails(2, &["--terrain '~=COST'"]);
    run("meet 0,0 --terrain .=2", "").fails(2, &["--map"]);
    run("meet 0,0 --board 9 --terrain .=2", "").fails(2, &["--board"]);
}

#[test]
fn tables_and_lists_give_the_answer_that_was_meant() {
    let answer =
        |question: &str, input: &str| run(&format!("{question} --format json"), input).json();
    let path = "path 0,0 2,0 --map - --piece wazir --terrain 0=wall";
    assert_eq!(answer(path, "1,90,1\n1,0,1\n1,2,1\n")["cost"], 7);
    let path = "path 0,0 2,0 --map - --piece wazir --terrain 0=1 --terrain 1=wall";
    assert_eq!(
        answer(path, "[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]\n")["cost"],
        6
    );
    run("meet 0,0 --map -", "{\"tiledversion\": 1}").fails(2, &["save it as .tmx"]);

    let meet = "meet --pieces -";
    assert_eq!(answer(meet, "1 1\n3 2\n5 3\n")["cost"], 2);
    let robots = "robot,position\nR1,b2\nR2,c3\n";
    assert_eq!(answer("meet --pieces - --board 30", robots)["cost"], 2);
    let villages = "x,y,weight\n0,0,100\n7,7,1\n7,6,1\n";
    assert_eq!(
        answer("meet --pieces - --piece wazir", villages)["name"],
        "a1"
    );
    let kinds = "x,y,piece_type\n1,1,king\n3,4,rook\n";
    run(meet, kinds).fails(
        2,
        &["--column piece_type=piece, or --column piece_type=ignore"],
    );
    let routes = &answer("meet --pieces - --column piece_type=kind", kinds)["routes"];
    assert_eq!(routes[1]["piece"], "rook");
    run(meet, "r,c\n5,2\n3,4\n").fails(2, &["--column NAME=x"]);
    let goals = answer("flow --goals - --column r=y --column c=x", "r,c\n5,2\n");
    assert_eq!(goals["to"].to_string(), "[[2,5]]");
    run("meet --pieces - --column wieght=weight", villages).fails(2, &["no column `wieght`"]);
    run("meet --pieces - --column x=ex", villages).fails(2, &["not a column's role"]);
}

#[test]
fn encoding_applies_to_every_file_of_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map"), b"..\xa0\n..\n").unwrap();
    std::fs::write(folder.path().join("list"), b"0,0\xa01,1\n").unwrap();
    std::fs::write(folder.path().join("scen"), b"0\xa0m 2\xa02 0 0 1 1 1\n").unwrap();
    for question in [
        "meet N@0,0 --map map",
        "meet --pieces list",
        "meet a1 --among-file list",
        "batch list",
        "path --board 2 --scen scen",
        "meet --board 2 --scen scen --agents 1",
    ] {
        let ask = |more: &[&str]| {
            finish(
                knightmeet()
                    .args(question.split(' '))
                    .args(more)
                    .current_dir(&folder),
                "",
            )
        };
        ask(&[]).fails(2, &["--encoding windows-1252"]);
        ask(&["--encoding", "windows-1252"]).fails(0, &[]);
    }
}

/// The JSON of a question in which `DATA/` is the folder of public data.
#[track_caller]
fn on_public_data(question: &str) -> serde_json::Value {
    let argument = |word: &str| match word.strip_prefix("DATA/") {
        Some(name) => shared_data(name).into_os_string(),
        None => word.into(),
    };
    let mut command = knightmeet();
    command.args(question.split(' ').map(argument));
    finish(command.args(["--format", "json"]), "").json()
}

/// The answers were computed with scipy, and for the rasters with scikit-image.
#[test]
#[ignore = "needs the public test data"]
fn maps_of_nav2_and_rasters() {
    let ros = "--map DATA/levels/tb3_sandbox.yaml";
    let walking = "--map DATA/rasters/walking.asc --pieces DATA/rasters/villages.csv";
    for (question, total, longest) in [
        (
            format!("{ros} 159,194 236,173 210,220"),
            112.497475,
            42.870058,
        ),
        (
            format!("{ros} --world -2.02,-0.52 1.82,0.52 0.52,-1.82"),
            112.497475,
            42.870058,
        ),
        (
            "--map DATA/rasters/small.asc 0,0 9,0 9,9 2,9".into(),
            719.177236254,
            249.5,
        ),
        (walking.into(), 6856982.34837, 538223.048518),
    ] {
        for (objective, expected) in [("total", total), ("longest", longest)] {
            let answer = on_public_data(&format!("meet {question} --objective {objective}"));
            let cost = answer["cost"].as_f64().unwrap();
            assert!(
                (cost - expected).abs() < 1e-5,
                "{question} {objective}: {cost}"
            );
        }
    }
}

#[test]
fn a_question_in_a_maps_own_coordinates() {
    let question =
        "meet --map examples/levels/valley.asc --world --pieces - --block 500150,4000250";
    let villages = "x,y,weight\n500010,4000190,2.5\n500490,4000110,1\n";
    let answer = run(&format!("{question} --format json"), villages).json();
    assert_eq!(answer["square"].to_string(), "[0,1]");
    assert_eq!(answer["point"].to_string(), "[500050.0,4000150.0]");
    assert_eq!(answer["cell_size"], 100.0);
    assert_eq!(answer["cost"], 5.25);
    run(question, "0,0\n").fails(2, &["x runs from 500000 to 500500"]);
    run("meet 0,0 --world --map -", "N.").fails(2, &["no coordinates of its own"]);
    run("meet 0.2,0.1 --map examples/levels/room.yaml", "").fails(2, &["pass --world"]);
}

#[test]
fn the_files_that_a_map_names_are_inputs_too() {
    let folder = tempfile::tempdir().unwrap();
    let copy =
        |name: &str| std::fs::copy(format!("examples/levels/{name}"), folder.path().join(name));
    let ask = || {
        let question = "meet 0,1 --map room.yaml --format text --output room.pgm";
        finish(
            knightmeet().args(question.split(' ')).current_dir(&folder),
            "",
        )
    };
    copy("room.yaml").unwrap();
    ask().fails(2, &["image room.pgm", "no such file"]);
    copy("room.pgm").unwrap();
    assert_ne!(ask().code, 0);
    let image = std::fs::read(folder.path().join("room.pgm")).unwrap();
    assert!(image.starts_with(b"P2"));
}

#[test]
fn columns_and_rows_stay_so_where_pairs_are_points() {
    let question = "meet --map examples/levels/valley.asc --pieces -";
    let ask = |options, list: &str| run(&format!("{question} {options}"), list);
    let expected = ask("--format json", "0,0 3,2").json()["routes"].clone();
    let ours = ask("--format csv", "0,0 3,2").out;
    for list in [&ours, "col,row\n0,0\n3,2\n"] {
        assert_eq!(
            ask("--world --format json", list).json()["routes"],
            expected
        );
    }
}
