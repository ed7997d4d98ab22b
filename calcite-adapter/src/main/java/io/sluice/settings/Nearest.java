package io.sluice.settings;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one was probably meant to be. */
public final class Nearest {
    private Nearest() {}

    /** The first of the closest candidates, letter case aside, or null if none is close. */
    public static @Nullable String match(String typed, Collection<String> candidates) {
        String folded = typed.toLowerCase(Locale.ROOT);
        int limit = Math.clamp((folded.length() + 1) / 3, 1, 4);
        DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(limit);
        String best = null;
        int bestEdits = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String other = candidate.toLowerCase(Locale.ROOT);
            int edits = distance.apply(folded, other);
            if (edits < 0 && folded.length() >= 3 && other.startsWith(folded)) {
                edits = limit + 1;
            }
            if (edits >= 0 && edits < bestEdits) {
                best = candidate;
                bestEdits = edits;
            }
        }
        return best;
    }

    /** Returns the {@link #match} if it is at most one edit away from the typed name, else null. */
    public static @Nullable String slip(String typed, Collection<String> candidates) {
        String match = match(typed, candidates);
        return match != null
                        && new DamerauLevenshteinDistance(1)
                                        .apply(typed.toLowerCase(Locale.ROOT), match.toLowerCase(Locale.ROOT))
                                >= 0
                ? match
                : null;
    }

    /** A sentence to end a message with, such as {@code " Did you mean city?"}, or nothing. */
    public static String suggestion(String typed, Collection<String> candidates) {
        String match = match(typed, candidates);
        return match == null ? "" : " Did you mean " + match + "?";
    }
}
