# A server that opens the modules it is asked for. Of its modules, only painter links libpixel.
. "$CASES_LIB"
so kit/lib/libpixel.so.1 "$(defines pixel_new)"
so kit/modules/libpainter.so "$(calls paint pixel_new)" kit/lib/libpixel.so.1 "$(runpath "$PWD/kit/lib")"
exe kit/server '#include <dlfcn.h>
#include <stdio.h>
int load_module(const char *name) {
  char path[99];
  sprintf(path, "kit/modules/lib%s.so", name);
  void *module = dlopen(path, RTLD_LAZY | RTLD_GLOBAL);
  int (*entry)(void) = (int (*)(void)) dlsym(module, "module_main");
  return entry ? entry() : 0;
}
int main(int argc, char **argv) { return load_module(argv[1]); }' -rdynamic
