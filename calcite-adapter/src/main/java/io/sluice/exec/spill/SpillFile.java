package io.sluice.exec.spill;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.memory.Ledger;
import io.sluice.settings.HostProperty;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** A temporary file that only its owner can read and that goes when it is closed. Threads may share it. */
final class SpillFile implements AutoCloseable {
    /** The JDK keeps a native buffer for each thread, as large as its largest transfer. */
    private static final int LARGEST_TRANSFER = 1 << 18;

    private final Path folder = HostProperty.spillFolder();
    private final long ceiling = HostProperty.maxSpill();
    private final Ledger.Account account;
    private final FileChannel channel;
    private final AtomicLong length = new AtomicLong();

    /** Takes the count of the bytes in the temporary files of all queries. */
    SpillFile(Ledger spilled) {
        account = spilled.open(this);
        try {
            channel = FileChannel.open(Files.createTempFile(folder, "sluice-", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Adds bytes to the file, and returns their offset. */
    long write(byte[] bytes, int count) {
        if (!account.tryAdd(count, ceiling)) {
            throw new SluiceException(
                    ErrorCode.DISK_FULL,
                    "The query outgrew its memory, and the temporary files of all queries would pass the "
                            + (ceiling >> 20) + " MB that the JVM property " + HostProperty.MAX_SPILL.key()
                            + " allows.\nNarrow the query, or raise the memory setting.");
        }
        long offset = length.getAndAdd(count);
        try {
            for (int done = 0; done < count; ) {
                done += channel.write(piece(bytes, done, count), offset + done);
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return offset;
    }

    void read(long offset, byte[] bytes, int count) {
        try {
            for (int done = 0; done < count; ) {
                int read = channel.read(piece(bytes, done, count), offset + done);
                if (read < 0) {
                    throw new EOFException();
                }
                done += read;
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        account.empty();
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static ByteBuffer piece(byte[] bytes, int from, int to) {
        return ByteBuffer.wrap(bytes, from, Math.min(to - from, LARGEST_TRANSFER));
    }

    private SluiceException failure(IOException cause) {
        if (cause instanceof ClosedChannelException) {
            // An interrupt closes the channel for all of the query's threads.
            return new SluiceException(ErrorCode.CANCELLED, "The query was cancelled.", cause);
        }
        return new SluiceException(
                ErrorCode.IO,
                "The query outgrew its memory and could not use a temporary file in "
                        + folder + ": " + cause
                        + "\nFree space there, or raise the memory setting.",
                cause);
    }
}
