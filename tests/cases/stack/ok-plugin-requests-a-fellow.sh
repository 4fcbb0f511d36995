# A plugin has its host load another, and then calls the library that this one links.
. "$CASES_LIB"
so kit/lib/libpixel.so.1 "$(defines pixel_new)"
so kit/modules/libpainter.so "$(calls paint pixel_new)" kit/lib/libpixel.so.1 "$(runpath "$PWD/kit/lib")"
so kit/modules/libscreen.so 'int load_module(const char *), pixel_new(void);
int module_main(void) { return load_module("painter") + pixel_new(); }'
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
works kit/server screen
ask check kit
