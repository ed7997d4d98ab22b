package io.sluice.cli;

import java.io.IOException;

/** Where the lines of a result go. */
record ResultOutput(Console console, ProgressLine progress) {
    void print(CharSequence line) throws IOException {
        byte[] bytes = (line + "\n").getBytes(console.charset());
        write(bytes, bytes.length);
    }

    /** Writes a line that is already encoded and already has its line end. */
    void write(byte[] line, int length) throws IOException {
        // Progress would get in the way of the rows, or of the pager that shows them.
        if (!console.outIsFile()) {
            progress.close();
        }
        console.out().write(line, 0, length);
    }
}
