package dev.whylink.binary.macho;

/**
 * A symbol that dyld must look up for a file.
 *
 * @param name as it stands in the file
 * @param ordinal the position, from 1, of the only library to look in; or one of the constants
 * @param weak it may be absent
 * @param lazy it is looked up at the first call
 */
public record Import(String name, int ordinal, boolean weak, boolean lazy) {
    public static final int SELF = 0;
    public static final int PROGRAM = -1;

    /** Any loaded file, in load order. */
    public static final int FLAT = -2;

    /** The one definition that all files share of an inline function or template instance. */
    static final int COALESCED = -3;
}
