# The plugin's library cannot find libink itself, but the only program around the host has loaded it.
. "$CASES_LIB"
so lib/libink.so.1 "$(defines ink_mix)"
so lib/libflac.so.1 "$(calls flac_open ink_mix)" lib/libink.so.1
so lib/libcodec.so.1 '#include <dlfcn.h>
#include <stdio.h>
int codec_register(void) { return 0; }
int codec_load(const char *name) { char path[99]; sprintf(path, "lib/more/codec_%s.so", name); return !dlopen(path, RTLD_NOW); }'
exe app 'int codec_load(const char *), ink_mix(void); int main(void) { ink_mix(); return codec_load("flac"); }' \
  lib/libcodec.so.1 lib/libink.so.1 "$(runpath '$ORIGIN/lib')"
so lib/more/codec_flac.so "$(calls start codec_register flac_open)" lib/libflac.so.1 "$(runpath '$ORIGIN/..')"
works ./app
ask check .
