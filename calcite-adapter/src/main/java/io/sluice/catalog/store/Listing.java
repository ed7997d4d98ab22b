package io.sluice.catalog.store;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The names in one folder, in an order that ignores case, without those that systems and editors keep out of sight. */
public final class Listing {
    public static final Comparator<String> NAME_ORDER =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private final List<String> names;

    Listing(Collection<String> names) {
        this.names = names.stream()
                .filter(name -> !name.startsWith(".") && !name.startsWith("~$") && !name.equals("__MACOSX"))
                .sorted(NAME_ORDER)
                .toList();
    }

    public List<String> names() {
        return names;
    }

    /** The names that start with a prefix in any letter case. */
    public List<String> startingWith(String prefix) {
        int found = Collections.binarySearch(names, prefix, String.CASE_INSENSITIVE_ORDER);
        int from = found < 0 ? -found - 1 : found;
        while (from > 0 && names.get(from - 1).equalsIgnoreCase(prefix)) {
            from--;
        }
        int to = from;
        while (to < names.size() && names.get(to).regionMatches(true, 0, prefix, 0, prefix.length())) {
            to++;
        }
        return names.subList(from, to);
    }
}
