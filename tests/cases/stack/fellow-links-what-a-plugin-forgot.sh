# Another plugin links the library, but nothing loads that one first.
. "$CASES_LIB"
so kit/lib/libpixel.so.1 "$(defines pixel_new)"
so kit/modules/libpainter.so "$(calls paint pixel_new)" kit/lib/libpixel.so.1 "$(runpath "$PWD/kit/lib")"
so kit/modules/libscreen.so 'int load_module(const char *), pixel_new(void);
int module_main(void) { return (load_module == 0) + pixel_new(); }'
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
fails 'undefined symbol: pixel_new' kit/server screen
error undefined-symbol missing-dependency pixel_new
ask check kit
