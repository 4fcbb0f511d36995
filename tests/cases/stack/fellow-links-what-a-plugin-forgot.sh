# Another plugin links the library, but nothing loads that one first.
. "${BASH_SOURCE%/*}/../module-server.sh"
so kit/modules/libscreen.so 'int load_module(const char *), pixel_new(void);
int module_main(void) { return (load_module == 0) + pixel_new(); }'
fails 'undefined symbol: pixel_new' kit/server screen
error undefined-symbol missing-dependency pixel_new
ask check kit
