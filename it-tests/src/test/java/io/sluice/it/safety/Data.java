package io.sluice.it.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.airlift.compress.v3.zstd.ZstdJavaOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes files for tests. */
final class Data {
    private Data() {}

    static Path write(Path file, String header, long rows, LongFunction<String> row) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(header).append('\n');
            for (long number = 0; number < rows; number++) {
                out.append(row.apply(number)).append('\n');
            }
        }
        return file;
    }

    /** Writes a head, and then the same text many times. */
    static void repeat(OutputStream stream, String head, String text, long times) throws IOException {
        int perBlock = Math.max(1, (1 << 16) / text.length());
        byte[] block = text.repeat(perBlock).getBytes(UTF_8);
        try (stream) {
            stream.write(head.getBytes(UTF_8));
            for (long left = times; left > 0; left -= perBlock) {
                stream.write(block, 0, (int) Math.min(left, perBlock) * (block.length / perBlock));
            }
        }
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static byte[] zstd(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdJavaOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static Path zip(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
