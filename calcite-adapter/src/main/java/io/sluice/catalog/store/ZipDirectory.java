package io.sluice.catalog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * The central directory of one version of a zip file. Commons Compress reads it, because the JDK refuses a whole archive
 * for one entry that it cannot decompress, and keeps an open archive from being replaced on Windows.
 *
 * @param file the real path of the archive
 * @param settled whether any later change of the file is sure to change its version
 */
record ZipDirectory(Path file, FileVersion version, boolean settled, Map<Archive.Member, Storage> members) {
    /** The signatures that may follow the last entry: the end record, its Zip64 form, and a digital signature. */
    private static final Set<Integer> ENDS = Set.of(0x504B0506, 0x504B0606, 0x504B0505);

    /** Where and how a member's bytes are stored. */
    record Storage(long headerOffset, int method, boolean encrypted) {}

    static ZipDirectory read(Path file, InstantSource clock) throws IOException {
        FileVersion version = FileVersion.of(file);
        boolean settled = version.isSettled(clock) && version.showsEveryChange();
        Map<Archive.Member, Storage> members = new LinkedHashMap<>();
        try (SeekableByteChannel channel = Files.newByteChannel(file);
                ZipFile zip = ZipFile.builder()
                        .setSeekableByteChannel(channel)
                        .setIgnoreLocalFileHeader(true)
                        .setUseUnicodeExtraFields(false)
                        .get()) {
            checkComplete(channel);
            long unclaimed = channel.size();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                // Entries that share their bytes could expand without bound, however modest each one is.
                unclaimed -= entry.getCompressedSize();
                if (unclaimed <= 0) {
                    throw new ZipException("Its entries claim more bytes than it has.");
                }
                if (!entry.isDirectory()) {
                    members.put(
                            new Archive.Member(name(entry), entry.getSize(), entry.getCompressedSize(), entry.getCrc()),
                            new Storage(
                                    entry.getLocalHeaderOffset(),
                                    entry.getMethod(),
                                    entry.getGeneralPurposeBit().usesEncryption()));
                }
            }
        }
        return new ZipDirectory(file, version, settled, members);
    }

    /** The library stops after the first signature that is not an entry's, so a damaged one would hide later files. */
    private static void checkComplete(SeekableByteChannel channel) throws IOException {
        channel.position(channel.position() - Integer.BYTES);
        if (!ENDS.contains(new DataInputStream(Channels.newInputStream(channel)).readInt())) {
            throw new ZipException("Its directory is damaged.");
        }
    }

    /**
     * Many programs write UTF-8 without setting the flag for it, so the bytes decide. A name in the format's original
     * code page is hardly ever valid UTF-8.
     */
    private static String name(ZipArchiveEntry entry) {
        byte[] name = entry.getRawName();
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode) {
            CRC32 checksum = new CRC32();
            checksum.update(name);
            // A program that renames an entry may leave the field as it was.
            if (unicode.getNameCRC32() == checksum.getValue()) {
                name = unicode.getUnicodeName();
            }
        }
        return new String(name, Utf8.isWellFormed(name) ? UTF_8 : Charset.forName("IBM437"));
    }
}
