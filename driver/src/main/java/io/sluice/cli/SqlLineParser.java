package io.sluice.cli;

import io.sluice.plan.parse.Lexer;
import io.sluice.plan.parse.Token;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells the line editor when Enter ends a statement, and which name the cursor is in. */
final class SqlLineParser implements Parser {
    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !Shell.isCommand(line) && !Script.isComplete(line)) {
            throw new EOFError(-1, cursor, "The statement has no semicolon yet.");
        }
        List<Token> before = Lexer.tokens(line.substring(0, cursor));
        String last = before.isEmpty() || before.getLast().end() < cursor
                ? ""
                : before.getLast().text();
        if (last.startsWith("\"") && before.getLast().kind() == Token.Kind.UNCLOSED) {
            return new Word(line, cursor, last.substring(1).replace("\"\"", "\""), last.length());
        }
        String word = !last.isEmpty() && before.getLast().kind() == Token.Kind.WORD ? last : "";
        return new Word(line, cursor, word, word.length());
    }

    /** SQL has no escapes, so a backslash must reach the engine as it was typed. */
    @Override
    public boolean isEscapeChar(char character) {
        return false;
    }

    /**
     * The start of a name, up to the cursor.
     *
     * @param rawWordLength its length with the opening quote, if it has one
     */
    private record Word(String line, int cursor, String word, int rawWordLength) implements CompletingParsedLine {
        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            String name = candidate.toString();
            if (rawWordLength == word.length() && !NameCompleter.needsQuotes(name, complete)) {
                return name;
            }
            return '"' + name.replace("\"", "\"\"") + (complete ? "\"" : "");
        }

        @Override
        public int rawWordCursor() {
            return rawWordLength;
        }

        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }
    }
}
