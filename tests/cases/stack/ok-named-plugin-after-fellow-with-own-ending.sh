# One plugin builds on another, and neither is named like a library.
. "$CASES_LIB"
obj api.o "$(defines editor_log)"
host prefix/bin/editor api.o -rdynamic '-DMODE=RTLD_NOW|RTLD_GLOBAL'
so prefix/lib/editor/words.bundle "$(calls plugin_main editor_log) $(defines words_split)"
so prefix/lib/editor/spell.bundle "$(calls plugin_main editor_log words_split)"
works prefix/bin/editor prefix/lib/editor/{words,spell}.bundle
ask check prefix/lib/editor/spell.bundle
