# A plugin has its host load another, and then calls the library that this one links.
. "${BASH_SOURCE%/*}/../module-server.sh"
so kit/modules/libscreen.so 'int load_module(const char *), pixel_new(void);
int module_main(void) { return load_module("painter") + pixel_new(); }'
works kit/server screen
ask check kit
