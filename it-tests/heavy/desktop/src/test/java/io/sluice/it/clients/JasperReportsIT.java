package io.sluice.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.Connection;
import java.sql.Date;
import java.sql.Driver;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import net.sf.jasperreports.engine.JRPrintText;
import net.sf.jasperreports.engine.JasperCompileManager;
import net.sf.jasperreports.engine.JasperFillManager;
import net.sf.jasperreports.engine.JasperPrint;
import net.sf.jasperreports.engine.JasperReport;
import org.junit.jupiter.api.Test;

class JasperReportsIT {
    /** Jasper picks getters by the classes of the fields, which here are not those of the columns. */
    private static final String REPORT = """
            <jasperReport name="orders" pageWidth="595" pageHeight="842" columnWidth="555">
              <parameter name="since" class="java.util.Date"/>
              <query language="sql">SELECT * FROM orders WHERE date >= $P{since} ORDER BY order_id</query>
              <field name="order_id" class="java.lang.Integer"/>
              <field name="date" class="java.sql.Timestamp"/>
              <field name="amount" class="java.lang.Double"/>
              <detail>
                <band height="20">
                  <element kind="textField" x="0" y="0" width="500" height="20">
                    <expression>$F{order_id} + " " + $F{date} + " " + $F{amount}</expression>
                  </element>
                </band>
              </detail>
            </jasperReport>
            """;

    @Test
    void fillsAReport() throws Exception {
        JasperReport report = JasperCompileManager.compileReport(new ByteArrayInputStream(REPORT.getBytes(UTF_8)));
        Map<String, Object> parameters =
                new HashMap<>(Map.of("since", Date.valueOf("2025-01-08"), "REPORT_MAX_COUNT", 2));
        try (URLClassLoader loader =
                        new URLClassLoader(new URL[] {Setup.JAR.toUri().toURL()});
                Connection connection = ((Driver)
                                loader.loadClass(Setup.DRIVER).getConstructor().newInstance())
                        .connect(Setup.JDBC_URL, new Properties())) {
            JasperPrint print = JasperFillManager.fillReport(report, parameters, connection);
            assertThat(print.getPages().get(0).getElements())
                    .extracting(element -> ((JRPrintText) element).getFullText())
                    .containsExactly("1002 2025-01-08 00:00:00.0 32.5", "1003 2025-01-11 00:00:00.0 18.75");
        }
    }
}
