// Exact edits to Pyodide's JavaScript. `Module.linker` and `Module.parts` are from this folder.

const HEAP_LIMIT = 2 ** 30;
const ENOENT = 44;
/** The patch that clears this field matches it too, so it fails if the field moves. */
const LIBRARY_COPY = "HEAPU32[handle+28>>>2>>>0]";

const PATCHES = {
  "pyodide.mjs": [
    // Take the core as bytes, which the page has verified, instead of fetching it.
    ["instantiateWasm:Ie(e.indexURL)", "instantiateWasm:Ie(e.wasm)"],
    ['let{binary:t,response:n}=_(e+"pyodide.asm.wasm"),', "let t=e,n,"],
    // Otherwise loadPyodide never settles.
    ['console.warn("wasm instantiation failed!"),console.warn(l)', "throw l"],
    // The standard library is plain files, so its zip is an empty one.
    ["function he(e){let t=j(e);", "function he(e){let t=Uint8Array.of(80,75,5,6,...Array(18));"],
  ],
  "pyodide.asm.mjs": [
    // A MemoryError, well before a phone would kill the tab.
    ["var getHeapMax=()=>4294901760;", `var getHeapMax=()=>${HEAP_LIMIT};`],
    // It reads every package's metadata at each start, for a loadPackage() that is never called.
    [",API.package_loader.init_loaded_packages()", ""],
    [
      "relocateExports(instance.exports,memoryBase)",
      "relocateExports(Module.parts.adopt(libName,instance.exports,info),memoryBase)",
    ],
    // Throwing from deep in an import is slow, and these two would throw thousands of times.
    ["try{val.value=val.value}catch{return true}", "return Module.linker.isConstant(val)"],
    [
      "return SYSCALLS.writeStat(buf,FS.stat(path))",
      `if(Module.isAbsent?.(path))return -${ENOENT};$&`,
    ],
    // After each library, look only at the symbols that are still unresolved.
    [
      "var GOT={};",
      "var GOT={},unresolved=new Set;" +
        "function*takeUnresolved(){for(var n of unresolved){yield[n,GOT[n]];unresolved.delete(n)}}",
    ],
    ["if(!rtn){rtn=GOT[symName]=", "if(!rtn){unresolved.add(symName);rtn=GOT[symName]="],
    ["for(var[symName,entry]of Object.entries(GOT))", "for(var[symName,entry]of takeUnresolved())"],
    // dlopen copies each library into the heap, for threads, and never frees it.
    [
      "function loadLibData(){",
      "function loadLibData(){var ready=Module.linker.compiled.get(libName);if(ready)return ready;",
    ],
    [
      `var data=${LIBRARY_COPY};var dataSize=HEAPU32[handle+32>>>2>>>0];` +
        "if(data&&dataSize){var libData=HEAP8.slice(data,data+dataSize);",
      `$&_free(data);${LIBRARY_COPY}=0;`,
    ],
    // Record what the linker does, to replay it under a snapshot.
    [
      "if(runtimeInitialized){return _calloc(size,1)}",
      "if(runtimeInitialized){return Module.linker.allocate(size)}",
    ],
    [
      "try{return loadDynamicLibrary(filename,combinedFlags,localScope,handle)}",
      "try{return Module.linker.open(filename,combinedFlags,handle)}",
    ],
    ["result=addFunction(result,result.sig);", "result=Module.linker.expose(handle,symbol);"],
    ["var applyRelocs=", "if(Module.linker.replaying)return moduleExports;var applyRelocs="],
    ["function ffi_closure_alloc_js(size,code){", "$&Module.linker.callbacks++;"],
    ["function ffi_closure_free_js(closure){", "$&Module.linker.callbacks--;"],
  ],
};

export function applyPatches(name, source, patches = PATCHES[name]) {
  return patches.reduce((text, [before, after]) => {
    const count = text.split(before).length - 1;
    if (count !== 1) throw new Error(`a patch applies ${count} times to ${name}: ${before}`);
    return text.replace(before, after);
  }, source);
}
