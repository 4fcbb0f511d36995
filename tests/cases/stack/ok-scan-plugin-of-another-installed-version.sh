# Version 2's pass is not for version 1's opt, though that is the nearest one.
. "$CASES_LIB"
host usr/lib/llvm-1/bin/opt
mkdir usr/bin
ln -s ../lib/llvm-1/bin/opt usr/bin/opt
so usr/lib/llvm-2/lib/Pass.so "$(calls llvmGetPassPluginInfo LLVMNewInVersion2)"
obj api.o "$(defines LLVMNewInVersion2)"
host compiler api.o -rdynamic
works ./compiler usr/lib/llvm-2/lib/Pass.so
ask check usr
