package dev.whylink.log;

/** Who complained. */
public enum Tool {
    GLIBC(/* linker= */ false, /* apple= */ false),
    MUSL(/* linker= */ false, /* apple= */ false),
    DYLD(/* linker= */ false, /* apple= */ true),
    /** The loader of a BSD, Solaris or Android. */
    OTHER_LOADER(/* linker= */ false, /* apple= */ false),
    /** GNU ld, gold, lld or mold. */
    ELF_LINKER(/* linker= */ true, /* apple= */ false),
    APPLE_LINKER(/* linker= */ true, /* apple= */ true),
    SOLARIS_LINKER(/* linker= */ true, /* apple= */ false),
    /** A shell, a language's runtime or a library, in its own words. */
    OTHER(/* linker= */ false, /* apple= */ false);

    private final boolean linker;
    private final boolean apple;

    Tool(boolean linker, boolean apple) {
        this.linker = linker;
        this.apple = apple;
    }

    public boolean isLinker() {
        return linker;
    }

    public boolean isApple() {
        return apple;
    }
}
