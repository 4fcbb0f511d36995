package dev.whylink.archive;

import dev.whylink.fs.FileKind;
import dev.whylink.fs.Permissions;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.jspecify.annotations.Nullable;

/** Reads tar archives. The files of an uncompressed one stay where they are. */
final class TarReader {
    /** Writers pad the last block. Reading past that reaches the checksum of the compression. */
    private static final int MOST_PADDING_BYTES = 1 << 20;

    private TarReader() {}

    static Node read(Unpacker unpacker, Blob blob, @Nullable Node below) throws IOException {
        try (InputStream source = Compression.open(blob)) {
            Entries tar = new Entries(requireTar(source));
            Node root = Node.directory();
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                unpacker.allowance.charge(entry.getName(), entry.getRealSize());
                if (entry.isLink()) {
                    Node same = root.at(entry.getLinkName());
                    same = same == null && below != null ? below.at(entry.getLinkName()) : same;
                    if (same != null && !same.isDirectory()) {
                        root.put(entry.getName(), same);
                    }
                } else {
                    root.put(entry.getName(), nodeOf(unpacker, entry, tar, source));
                }
            }
            source.readNBytes(MOST_PADDING_BYTES);
            return root;
        }
    }

    /** What it pushes back is the first header, so after that the result and the source are in step. */
    private static InputStream requireTar(InputStream source) throws IOException {
        if (source instanceof BlobStream) {
            return source;
        }
        PushbackInputStream stream = new PushbackInputStream(source, Signature.HEAD_BYTES);
        byte[] head = stream.readNBytes(Signature.HEAD_BYTES);
        if (Signature.of(head) != Signature.TAR && !Arrays.equals(head, new byte[Signature.HEAD_BYTES])) {
            throw new Refusal("is compressed, but what it holds is not a tar archive");
        }
        stream.unread(head);
        return stream;
    }

    private static Node nodeOf(Unpacker unpacker, TarArchiveEntry entry, Entries tar, InputStream source)
            throws IOException {
        if (entry.isDirectory()) {
            return Node.directory();
        }
        if (entry.isSymbolicLink()) {
            return Node.symlink(entry.getLinkName());
        }
        if (entry.isCharacterDevice() || entry.isBlockDevice() || entry.isFIFO()) {
            return Node.of(FileKind.SPECIAL);
        }
        Permissions permissions = new Permissions(entry.getMode(), entry.getLongUserId(), entry.getLongGroupId());
        long size = entry.getRealSize();
        if (entry.isSparse()) {
            return unpacker.file(entry.getName(), size, permissions, tar);
        }
        Blob content = unpacker.pass(entry.getName(), size, source);
        source.skipNBytes(-size & (TarConstants.DEFAULT_RCDSIZE - 1));
        tar.forgetEntry();
        return Node.file(size, permissions, () -> content);
    }

    /** The library skips content by reading it, and takes the header of a very large sparse entry for a damaged one. */
    private static final class Entries extends TarArchiveInputStream {
        private static final int TYPE_AT = 156;
        private static final int SPARSE_SIZE_AT = 483;

        Entries(InputStream source) {
            super(source, "UTF-8");
        }

        /** For an entry whose content was taken from the source itself. */
        void forgetEntry() {
            setCurrentEntry(null);
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] header = super.readRecord();
            // GNU tar writes a size in binary, with the top bit set, once its octal digits run out.
            if (header != null && header[TYPE_AT] == TarConstants.LF_GNUTYPE_SPARSE && header[SPARSE_SIZE_AT] < 0) {
                throw new Refusal("has a sparse entry past the limit of 8 GiB for the GNU format");
            }
            return header;
        }

        @Override
        public @Nullable TarArchiveEntry getNextEntry() throws IOException {
            try {
                return super.getNextEntry();
            } catch (IOException e) {
                TarArchiveEntry entry = getCurrentEntry();
                if (entry != null
                        && entry.isPaxGNUSparse()
                        && String.valueOf(e.getMessage()).matches("Unable to parse int .*: [0-9]{10,}")) {
                    throw new Refusal("has a sparse entry past the limit of 2 GiB for the pax format");
                }
                throw e;
            }
        }
    }
}
