package io.sluice.cli;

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
        String before = line.substring(0, cursor);
        if (before.chars().filter(character -> character == '"').count() % 2 == 1) {
            int quote = before.lastIndexOf('"');
            return new Word(line, cursor, before.substring(quote + 1), cursor - quote);
        }
        int start = cursor;
        while (start > 0 && Character.isUnicodeIdentifierPart(line.charAt(start - 1))) {
            start--;
        }
        return new Word(line, cursor, before.substring(start), cursor - start);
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
