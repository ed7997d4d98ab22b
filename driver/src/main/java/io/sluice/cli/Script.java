package io.sluice.cli;

import io.sluice.plan.parse.Lexer;
import io.sluice.plan.parse.Token;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts SQL into statements at the semicolons that the lexer finds. It waits for no more input than it must. */
final class Script {
    private static final int LEAST_READ = 8192;

    private final Reader reader;

    /** What has been read. All before {@link #offset} has been handed out. */
    private String text = "";

    private int offset;
    private boolean ended;

    /** The line on which {@link #offset} lies, and the one on which the last statement started. */
    private long line = 1;

    private long statementLine = 1;

    Script(Reader reader) {
        this.reader = reader;
    }

    /** Whether the text leaves no statement or comment open. */
    static boolean isComplete(String text) {
        List<Token> tokens = Lexer.tokens(text);
        return tokens.isEmpty() || tokens.getLast().is(";");
    }

    /** The next statement, without its semicolon and the comments before it, or null at the end. */
    @Nullable
    String next() throws IOException {
        while (true) {
            Lexer lexer = new Lexer(text, offset);
            Token first = lexer.next();
            while (first.is(";")) {
                first = lexer.next();
            }
            Token last = first;
            while (!last.is(";") && last.kind() != Token.Kind.END) {
                last = lexer.next();
            }
            if (last.is(";") || ended) {
                skipTo(first.start());
                statementLine = line;
                skipTo(last.end());
                return first.kind() == Token.Kind.END ? null : text.substring(first.start(), last.start());
            }
            readMore();
        }
    }

    /** The line on which the last statement started, counted from one. */
    long line() {
        return statementLine;
    }

    private void skipTo(int end) {
        for (; offset < end; offset++) {
            line += text.charAt(offset) == '\n' ? 1 : 0;
        }
    }

    /** Reads up to as much again as is pending, so that a long statement is cut into tokens only a few times. */
    private void readMore() throws IOException {
        char[] buffer = new char[Math.max(LEAST_READ, text.length() - offset)];
        int length = 0;
        do {
            int read = reader.read(buffer, length, buffer.length - length);
            ended = read < 0;
            length += Math.max(read, 0);
        } while (!ended && length < buffer.length && reader.ready());
        text = text.substring(offset) + new String(buffer, 0, length);
        offset = 0;
    }
}
