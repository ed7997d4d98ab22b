package io.sluice.catalog.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that holds other files. It is open only while one of them is read. Threads may share it. */
interface Archive {
    /** What the archive's directory says about one file. */
    record Member(String name, long size, long compressedSize, long crc) {}

    /** Where the archive is, for messages. */
    String location();

    /** Lists the files that the archive holds now. Folders are left out. */
    List<Member> members() throws IOException;

    /** Opens a member's decompressed bytes, or returns null if the archive no longer holds that version of it. */
    @Nullable
    InputStream open(Member member) throws IOException;

    /** Makes {@link #open} cheap until the result is closed. */
    default Closeable hold() throws IOException {
        return () -> {};
    }
}
