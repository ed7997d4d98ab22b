package io.sluice.cli;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Cuts SQL into statements at the semicolons outside quotes and comments, reading no further than it must. */
final class Script {
    private static final int END = -1;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final PushbackReader reader;
    private final StringBuilder statement = new StringBuilder();
    private boolean unfinished;
    /** The line on which {@link #statement} starts. */
    private long line = 1;

    Script(Reader reader) {
        this.reader = new PushbackReader(reader);
    }

    /** Whether the text leaves no statement or comment open. */
    static boolean isComplete(String text) {
        Script script = new Script(new StringReader(text));
        try {
            while (script.next() != null) {}
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return !script.unfinished;
    }

    /** The next statement, without its semicolon and the comments before it, or null at the end. */
    @Nullable
    String next() throws IOException {
        discard();
        boolean started = false;
        for (int character = reader.read(); character != END; character = reader.read()) {
            if (character == ';' && started) {
                return statement.toString();
            }
            statement.append((char) character);
            if (character == '-' && take('-')) {
                takeThrough("\n");
            } else if (character == '/' && take('*')) {
                boolean closed = takeThrough("*/");
                // An open comment may have swallowed statements, so the parser must get to refuse it.
                started |= !closed;
            } else if (character == '\'' || character == '"' || character == '`') {
                takeThrough(Character.toString(character));
                started = true;
            } else {
                started |= character != ';' && character != BYTE_ORDER_MARK && !Character.isWhitespace(character);
            }
            if (!started) {
                discard();
            }
        }
        unfinished |= started;
        return started ? statement.toString() : null;
    }

    /** The line on which the last statement started, counted from one. */
    long line() {
        return line;
    }

    private void discard() {
        line += statement.chars().filter(character -> character == '\n').count();
        statement.setLength(0);
    }

    private boolean take(char wanted) throws IOException {
        int character = reader.read();
        if (character == wanted) {
            statement.append(wanted);
        } else if (character != END) {
            reader.unread(character);
        }
        return character == wanted;
    }

    /** Takes everything up to and with the closer. Returns false if the text ends first. */
    private boolean takeThrough(String closer) throws IOException {
        int start = statement.length();
        for (int character = reader.read(); character != END; character = reader.read()) {
            statement.append((char) character);
            if (statement.indexOf(closer, Math.max(start, statement.length() - closer.length())) >= 0) {
                return true;
            }
        }
        return false;
    }
}
