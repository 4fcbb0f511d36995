package dev.whylink.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.ar.ArArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Small inputs for {@link Training}, which last until its JVM exits. */
final class Samples {
    private Samples() {}

    static String log() {
        try {
            return save(".log", """
                    $ cc -o app main.o -lm
                    ld: main.o: in function `main': main.c:(.text+0x5): undefined reference to `deflate'
                    app: error while loading shared libraries: libink.so.1: cannot open shared object file
                    """.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A copy of the {@code java} command that asks for two symbols which its libraries lack. Each name keeps its length. */
    static String programWithUndefinedSymbols(Path java) {
        try {
            return save(
                    "",
                    Files.readString(java, StandardCharsets.ISO_8859_1)
                            .replace("JLI_Launch", "_Z6launchl")
                            .replace("JLI_List_new", "zlibVersion\0")
                            .getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> packagesHolding(Path library) {
        try {
            Map<String, byte[]> files = Map.of(
                    "package/" + library.getFileName(),
                    Files.readAllBytes(library),
                    "package/package.json",
                    "{\"name\":\"sample\"}".getBytes(StandardCharsets.UTF_8));
            List<String> paths = new ArrayList<>();
            for (String compression : List.of("gz", "xz", "bzip2")) {
                paths.add(save(".tar." + compression, tar(files, compression)));
            }
            for (String ending : List.of(".zip", ".jar", ".whl")) {
                paths.add(save(ending, zip(files)));
            }
            paths.add(save(".deb", deb(files)));
            try {
                paths.add(save(".tar.zst", tar(files, "zstd")));
            } catch (LinkageError e) {
                // Its native code does not load everywhere, and the other samples still serve.
            }
            return paths;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] tar(Map<String, byte[]> files, String compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream packed = new CompressorStreamFactory().createCompressorOutputStream(compression, bytes);
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] deb(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        // A second stream is a second block, as dpkg writes them.
        data.writeBytes(tar(files, "xz"));
        data.writeBytes(tar(Map.of(), "xz"));
        byte[] control = "Package: sample\nDepends: libc6\n".getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ArArchiveOutputStream archive = new ArArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : List.of(
                    Map.entry("debian-binary", "2.0\n".getBytes(StandardCharsets.UTF_8)),
                    Map.entry("control.tar.xz", tar(Map.of("./control", control), "xz")),
                    Map.entry("data.tar.xz", data.toByteArray()))) {
                archive.putArchiveEntry(new ArArchiveEntry(member.getKey(), member.getValue().length));
                archive.write(member.getValue());
                archive.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static String save(String ending, byte[] content) throws IOException {
        Path file = Files.createTempFile("whylink", ending);
        file.toFile().deleteOnExit();
        return Files.write(file, content).toString();
    }
}
