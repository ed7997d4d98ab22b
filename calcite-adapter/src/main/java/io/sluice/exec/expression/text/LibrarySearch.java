package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.column.Slice;
import java.util.Arrays;

/** RE2/J's search of one text, with places in bytes. It is given a string, since it misplaces anchors in UTF-8. */
final class LibrarySearch {
    private final Matcher matcher;
    /** Where each UTF-16 unit starts, and then the text's length; empty for ASCII. */
    private final int[] places;

    LibrarySearch(Pattern pattern, Slice text) {
        String string = text.toString();
        matcher = pattern.matcher(string);
        places = new int[string.length() == text.length() ? 0 : string.length() + 1];
        for (int unit = 1; unit < places.length; unit++) {
            char previous = string.charAt(unit - 1);
            places[unit] = places[unit - 1]
                    + (previous < 0x80 ? 1 : previous < 0x800 || Character.isSurrogate(previous) ? 2 : 3);
        }
    }

    boolean find(int from) {
        return matcher.find(places.length == 0 ? from : Arrays.binarySearch(places, from));
    }

    /** For an even slot the start of group {@code slot / 2}, and for an odd one its end; -1 if it took no part. */
    int bound(int slot) {
        int unit = slot % 2 == 0 ? matcher.start(slot / 2) : matcher.end(slot / 2);
        return unit < 0 || places.length == 0 ? unit : places[unit];
    }
}
