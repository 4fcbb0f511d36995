package dev.whylink.archive;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Undoes one layer of compression. Each library has a class of its own, so that only the one in use is loaded. */
final class Compression {
    private Compression() {}

    /** A blob that is not compressed comes as a {@link BlobStream}. */
    static InputStream open(Blob blob) throws IOException {
        Signature signature = Signature.of(blob.head(Signature.HEAD_BYTES));
        if (signature == Signature.XZ) {
            return XzBlocks.open(blob);
        }
        if (signature == Signature.BZIP2) {
            return Bzip2Blocks.open(blob);
        }
        BlobStream packed = new BlobStream(blob);
        if (signature == Signature.GZIP) {
            return new ReadAhead(new GZIPInputStream(packed, 64 << 10));
        }
        return signature == Signature.ZSTD ? new ReadAhead(Zstd.open(packed)) : packed;
    }

    private static final class Zstd {
        private static final int MOST_WINDOW_BITS = 31;

        static InputStream open(InputStream packed) throws IOException {
            try {
                return new ZstdInputStreamNoFinalizer(packed).setLongMax(MOST_WINDOW_BITS);
            } catch (LinkageError e) {
                throw new Refusal("needs the zstd decoder, which does not load from the temporary directory");
            }
        }
    }
}
