"""Makes a Base document on Sluice in a running LibreOffice, opens its windows, and reports what their grids hold."""

import pathlib
import sys
import time

import uno
from com.sun.star.connection import NoConnectException
from com.sun.star.sdb.application.DatabaseObject import QUERY, TABLE

pipe, folder, jar, driver, url, sql = sys.argv[1:]
folder = pathlib.Path(folder)

# As the query designer writes it.
DESIGNED = """SELECT "o"."customer" FROM { oj "public"."orders" "o" LEFT OUTER JOIN "public"."stores" "s"
    ON "o"."store_id" = "s"."store_id" } WHERE "o"."date" = {d '2025-01-08' }"""


def connect():
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while True:
        try:
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ServiceManager")
        except NoConnectException:
            time.sleep(0.2)


def add_query(source, name, command):
    query = source.QueryDefinitions.createInstance()
    query.Command = command
    source.QueryDefinitions.insertByName(name, query)


def show(controller, kind, name, place):
    """Opens a data window, and returns the number of its rows and the first."""
    window = controller.loadComponent(kind, name, False)
    window.Frame.ContainerWindow.setPosSize(*place, 15)
    # A cursor of our own: moving the grid's from outside can deadlock with its painting.
    rows = window.CurrentControl.Model.Parent.createResultSet()
    rows.last()
    count = rows.Row
    rows.first()
    return f"{count} rows: " + "|".join(rows.getString(column + 1) for column in range(rows.Columns.Count))


office = connect()
source = office.createInstance("com.sun.star.sdb.DatabaseContext").createInstance()
source.URL = url
source.Settings.JavaDriverClass = driver
source.Settings.JavaDriverClassPath = jar
add_query(source, "Sales by city", sql)
add_query(source, "Designed", DESIGNED)
document = (folder / "examples.odb").as_uri()
source.DatabaseDocument.storeAsURL(document, ())

controller = office.createInstance("com.sun.star.frame.Desktop").loadComponentFromURL(document, "_blank", 0, ()).CurrentController
controller.connect()
designed = show(controller, QUERY, "Designed", (0, 0, 300, 300))
report = [
    " ".join(name for name in controller.ActiveConnection.Tables.ElementNames if name.startswith("public.")),
    show(controller, TABLE, "public.orders", (0, 0, 760, 640)),
    show(controller, QUERY, "Sales by city", (760, 0, 340, 640)),
    designed,
]
(folder / "report.txt").write_text("\n".join(report), encoding="utf-8")
