// Where a browser lacks this symbol, the engine's objects would not define how `using` frees them.
if (!Reflect.has(Symbol, "dispose")) Reflect.set(Symbol, "dispose", Symbol.for("Symbol.dispose"));
