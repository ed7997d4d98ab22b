package io.sluice.scan;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;

/** The UTF-8 bytes of one file, which can be read any number of times. */
public interface Input {
    /** What messages call the file. */
    String name();

    ByteSource open() throws IOException;

    /** What goes before a setting's name to set it for this file alone, such as {@code "sales."}. */
    default String settingPrefix() {
        return "";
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
                return ByteSource.of(file);
            }
        };
    }
}
