package io.sluice.exec.spill;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicLong;

/** A temporary file that only its owner can read and that goes when it is closed. Threads may share it. */
final class SpillFile implements AutoCloseable {
    private final FileChannel channel;
    private final AtomicLong length = new AtomicLong();

    SpillFile() {
        try {
            channel = FileChannel.open(Files.createTempFile("sluice-", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Adds bytes to the file, and returns their offset. */
    long write(byte[] bytes, int count) {
        long offset = length.getAndAdd(count);
        ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, count);
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer, offset + buffer.position());
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return offset;
    }

    void read(long offset, byte[] bytes, int count) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, count);
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, offset + buffer.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static SluiceException failure(IOException cause) {
        return new SluiceException(
                ErrorCode.IO,
                "The query outgrew its memory and could not use a temporary file in "
                        + System.getProperty("java.io.tmpdir") + ": " + cause
                        + "\nFree space there, or raise the memory setting.",
                cause);
    }
}
