package io.sluice.catalog.store;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar that only its class loader's URL can open, since it may lie inside another jar, as in Spring Boot. */
record ClassPathJar(URL url) implements Archive {
    @Override
    public String location() {
        return url.toString();
    }

    @Override
    public List<Member> members() throws IOException {
        try (ZipFile jar = connect()) {
            return jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(entry ->
                            new Member(entry.getName(), entry.getSize(), entry.getCompressedSize(), entry.getCrc()))
                    .toList();
        }
    }

    @Override
    public Handle open() throws IOException {
        ZipFile jar = connect();
        return new Handle() {
            @Override
            public @Nullable InputStream open(Member member) throws IOException {
                ZipEntry entry = jar.getEntry(member.name());
                // Spring Boot's jars give no checksum here. The end of the stream checks it all the same.
                return entry == null || (entry.getCrc() != -1 && entry.getCrc() != member.crc())
                        ? null
                        : jar.getInputStream(entry);
            }

            @Override
            public void close() throws IOException {
                jar.close();
            }
        };
    }

    private ZipFile connect() throws IOException {
        JarURLConnection connection = (JarURLConnection) url.openConnection();
        connection.setUseCaches(false);
        return connection.getJarFile();
    }
}
