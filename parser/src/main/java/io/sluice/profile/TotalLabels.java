package io.sluice.profile;

import io.sluice.value.inference.FieldClassifier.Category;
import java.util.Locale;
import java.util.Set;

/** Recognizes the labels of total rows, such as "Grand total", in many languages. */
final class TotalLabels {
    private static final Set<String> LABELS = Set.of(
            ("total,totals,grand total,grand totals,overall total,sum total,total general,total général,total geral,totaux,totale,"
                            + "totale complessivo,totaal,eindtotaal,totalt,gesamt,gesamtsumme,gesamtergebnis,insgesamt,summe,"
                            + "summa,suma,razem,celkem,toplam,yhteensä,i alt,összesen,итого,всего,合計,合计,総計,总计,합계,"
                            + "total result,total résultat,suma total,suma końcowa,celkový součet,genel toplam,totalsumma,"
                            + "totalsum,hovedtotal,kaikki yhteensä,végösszeg,общий итог,σύνολο,總計,총합계")
                    .split(",", -1));

    private TotalLabels() {}

    /** Whether a cell is such a label, perhaps with a remark in brackets and a colon. */
    static boolean isTotal(String cell) {
        String label = cell.endsWith(":") ? cell.substring(0, cell.length() - 1).strip() : cell;
        int bracket = label.indexOf('(');
        label = bracket > 0 && label.endsWith(")") ? label.substring(0, bracket).strip() : label;
        // In lower case, "sum" is more likely a function's name or a Latin word.
        return LABELS.contains(label.toLowerCase(Locale.ROOT)) || label.equals("Sum") || label.equals("SUM");
    }

    /**
     * Whether a cell starts or ends with such a word, as "Total sales" does. This is weak evidence, because "Total
     * Energies" does too.
     */
    static boolean holdsTotal(String cell) {
        int space = cell.indexOf(' ');
        return space > 0 && (isTotal(cell.substring(0, space)) || isTotal(cell.substring(cell.lastIndexOf(' ') + 1)));
    }

    /** Returns the cell that holds a total's label, if the row has numbers and no other word; else -1. */
    static int labelOf(SheetRow row) {
        int label = -1;
        for (int cell = 0; cell < row.used; cell++) {
            String text = row.text(cell);
            if (row.category(cell) == Category.TEXT && text.codePoints().anyMatch(Character::isLetter)) {
                if (label >= 0 || !isTotal(text.split(":", 2)[0])) {
                    return -1;
                }
                label = cell;
            }
        }
        return row.typedCells() > 0 && row.typedCells() == row.count(Category.NUMBER) ? label : -1;
    }
}
