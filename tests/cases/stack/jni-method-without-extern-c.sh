# The library loads, but the JVM looks a native method up by its plain name.
. "$CASES_LIB"
CC=g++ so lib/libhash.so 'int Java_Hash_sum(void *, void *) { return 1; }'
fails 'Java_Hash_sum' sh -c 'nm -D lib/libhash.so | grep -w Java_Hash_sum || { echo no Java_Hash_sum; false; }'
error bad-plugin missing-entry-point Java_Hash_sum 'extern'
ask check lib
