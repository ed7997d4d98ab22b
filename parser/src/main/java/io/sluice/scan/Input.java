package io.sluice.scan;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The UTF-8 bytes of one file, which can be read any number of times. */
public interface Input {
    /** The file's name, as messages show it. */
    String name();

    ByteSource open() throws IOException;

    /** What goes before a setting's name to set it for this file alone, such as {@code "sales."}. */
    default String settingPrefix() {
        return "";
    }

    /**
     * Whether a writer is still adding to the file, so that an unfinished record at its end is not a row yet. It may
     * wait to find out, so ask only when there is such a record.
     */
    default boolean isGrowing() {
        return false;
    }

    /**
     * Returns an input that applies the same decoding as this one to {@code stored}, another handle on the same file.
     */
    default Input over(Input stored) {
        return stored;
    }

    /** The error to report when reading fails. */
    default SluiceException failure(IOException cause) {
        if (cause instanceof ClosedChannelException) {
            // An interrupt closes the channel for all of the scan's threads.
            return new SluiceException(ErrorCode.CANCELLED, "The query was cancelled.", cause);
        }
        String reason = cause instanceof EOFException ? "the file is cut off." : cause.toString();
        return new SluiceException(ErrorCode.IO, "Cannot read " + name() + ": " + reason, cause);
    }

    static Input of(Path file) {
        return new Input() {
            @Override
            public String name() {
                return String.valueOf(file.getFileName());
            }

            @Override
            public ByteSource open() throws IOException {
                long length = Files.size(file);
                return ByteSource.of(FileChannel.open(file), length);
            }
        };
    }
}
