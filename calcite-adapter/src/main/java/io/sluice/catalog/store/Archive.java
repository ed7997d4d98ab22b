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

    /** Opens the archive as it is now. */
    Handle open() throws IOException;

    /** One version of the archive, which stays readable even if its file is renamed or replaced. */
    interface Handle extends Closeable {
        /** Opens a member's decompressed bytes, or returns null if the archive does not hold that version of it. */
        @Nullable
        InputStream open(Member member) throws IOException;
    }
}
