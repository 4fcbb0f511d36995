package dev.whylink.archive;

import dev.whylink.fs.PathNames;
import dev.whylink.fs.Permissions;
import dev.whylink.fs.Walk;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one archive, and the archives that are parts of it, within one {@link Allowance}. */
public final class Unpacker {
    /** As much as a reader of binaries fetches to tell what a file is. */
    private static final int HEAD_BYTES = 4096;

    private static final int MOST_TEXT_BYTES = 16 << 20;
    private static final Blob NOT_KEPT = new Blob.InMemory(new byte[0]);

    /** ELF and Mach-O: universal, and thin in both widths and byte orders. */
    private static final List<String> BINARY_MAGIC =
            List.of("\177ELF", "\312\376\272", "\376\355\372", "\316\372\355\376", "\317\372\355\376");

    /** No loader takes one, so it only has to be recognised. */
    private static final List<String> STATIC_ARCHIVE_MAGIC = List.of("!<ar");

    /** Data to a scan, but read by loaders, runtimes or package managers. */
    private static final List<String> SETTINGS_ENDINGS = List.of(".conf", ".json", ".cfg", ".ini", ".pc", ".la");

    final Spool spool;
    final Allowance allowance;

    public Unpacker(Spool spool, long packedBytes) {
        this.spool = spool;
        allowance = new Allowance(packedBytes);
    }

    /** A tar archive, compressed or not. A hard link may lead into {@code below}. */
    public Node tar(Blob blob, @Nullable Node below) throws IOException {
        return TarReader.read(this, blob, below);
    }

    /** A zip archive as {@code unzip} leaves it, with symbolic links. */
    public Node zip(Path file) throws IOException {
        return UnixZipReader.read(this, file);
    }

    /** A zip archive as pip and the JVM see it, without symbolic links. */
    public Node plainZip(Path file) throws IOException {
        return ZipReader.read(this, file);
    }

    /** Turns each jar inside a jar into a directory of its native libraries. */
    public void openInnerJars(Node jar) throws IOException {
        ZipReader.openInnerJars(this, jar, 1);
    }

    /** The members of a Debian package. */
    public Node deb(Blob blob) throws IOException {
        return DebReader.read(this, blob);
    }

    /** The payload of an RPM package. */
    public Node rpm(Blob blob) throws IOException {
        return RpmReader.read(this, blob);
    }

    /** A file whose content a stream is about to pass. Bulk data is dropped. */
    Node file(String name, long size, Permissions permissions, InputStream content) throws IOException {
        Blob kept = keep(name, size, content);
        return Node.file(size, permissions, () -> kept);
    }

    /** Takes a stream past the content of a file, and returns what is kept of it. */
    Blob pass(String name, long size, InputStream source) throws IOException {
        if (source instanceof BlobStream plain) {
            Blob inPlace = plain.ahead(size);
            plain.skipNBytes(size);
            return inPlace;
        }
        Blob kept = keep(name, size, source);
        source.skipNBytes(size - Math.max(kept.size(), Math.min(size, HEAD_BYTES)));
        return kept;
    }

    Blob keep(String name, long size, InputStream content) throws IOException {
        byte[] head = new byte[(int) Math.min(size, HEAD_BYTES)];
        if (content.readNBytes(head, 0, head.length) < head.length) {
            throw new EOFException();
        }
        if (startsWith(head, BINARY_MAGIC) || isPart(name, head)) {
            return spool.keep(head, content, size);
        }
        if (startsWith(head, STATIC_ARCHIVE_MAGIC)) {
            return new Blob.InMemory(head);
        }
        if (Walk.isDataName(PathNames.name(name)) && !endsWithAny(name, SETTINGS_ENDINGS)) {
            return NOT_KEPT;
        }
        return spool.keep(head, content, size <= MOST_TEXT_BYTES ? size : head.length);
    }

    private static boolean startsWith(byte[] head, List<String> magics) {
        String start = new String(head, 0, Math.min(4, head.length), StandardCharsets.ISO_8859_1);
        for (String magic : magics) {
            if (start.startsWith(magic)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it may be an image's layer, a conda package's payload, or a jar in a jar. */
    private static boolean isPart(String name, byte[] head) {
        boolean nearTop = name.indexOf('/') == name.lastIndexOf('/') || name.contains("blobs/");
        return (nearTop || name.endsWith("/layer.tar") || ZipReader.isJar(name)) && Signature.of(head) != null;
    }

    static boolean endsWithAny(String name, List<String> endings) {
        for (String ending : endings) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }
}
