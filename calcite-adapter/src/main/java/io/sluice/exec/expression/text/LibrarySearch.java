package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.column.Slice;
import io.sluice.exec.task.CancellationScope;
import java.util.Arrays;

/** RE2/J's search of one text, with places in bytes. It is given a string, since it misplaces anchors in UTF-8. */
final class LibrarySearch {
    private final Matcher matcher;
    /** Where each UTF-16 unit starts, and then the text's length; empty for ASCII. */
    private final int[] places;

    LibrarySearch(Pattern pattern, Slice text) {
        String string = text.toString();
        matcher = matcher(pattern, string);
        places = new int[string.length() == text.length() ? 0 : string.length() + 1];
        for (int unit = 1; unit < places.length; unit++) {
            char previous = string.charAt(unit - 1);
            places[unit] = places[unit - 1]
                    + (previous < 0x80 ? 1 : previous < 0x800 || Character.isSurrogate(previous) ? 2 : 3);
        }
    }

    /** RE2/J cannot be told to stop, so a search that may take long reads a text that checks for cancellation. */
    static Matcher matcher(Pattern pattern, String text) {
        boolean brief = (long) text.length() * pattern.programSize() < CancellationScope.UNCHECKED_STEPS;
        return pattern.matcher(brief ? text : new CheckedText(text, pattern.programSize()));
    }

    boolean find(int from) {
        return matcher.find(places.length == 0 ? from : Arrays.binarySearch(places, from));
    }

    /** For an even slot the start of group {@code slot / 2}, and for an odd one its end; -1 if it took no part. */
    int bound(int slot) {
        int unit = slot % 2 == 0 ? matcher.start(slot / 2) : matcher.end(slot / 2);
        return unit < 0 || places.length == 0 ? unit : places[unit];
    }

    private static final class CheckedText implements CharSequence {
        private final String text;
        private final int stepsPerCharacter;
        private int unchecked;

        CheckedText(String text, int stepsPerCharacter) {
            this.text = text;
            this.stepsPerCharacter = stepsPerCharacter;
        }

        @Override
        public char charAt(int index) {
            unchecked = CancellationScope.afterSteps(unchecked, stepsPerCharacter);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
