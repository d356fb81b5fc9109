<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>thresher::ActivityIndicator</name>
    <message>
        <source>Progress</source>
        <translatorcomment>The whole catalogue is model-translated; not checked by a native speaker.</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Reading the baseline</source>
        <translation>Referenz wird gelesen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Filtering and grouping</source>
        <translation>Wird gefiltert und gruppiert</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>thresher::Bar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>thresher::Bookmarks</name>
    <message>
        <source>Bookmarked events that are no longer in the log: %L1. Their text and notes are kept in the list of bookmarks.</source>
        <translation>Ereignisse mit Lesezeichen, die nicht mehr im Log stehen: %L1. Ihr Text und ihre Notizen bleiben in der Liste der Lesezeichen.</translation>
    </message>
</context>
<context>
    <name>thresher::BookmarksDialog</name>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>&amp;Go to the Event</source>
        <translation>&amp;Zum Ereignis</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
</context>
<context>
    <name>thresher::Browser</name>
    <message>
        <source>There is no later error.</source>
        <translation>Es gibt keinen späteren Fehler.</translation>
    </message>
    <message>
        <source>There is no earlier error.</source>
        <translation>Es gibt keinen früheren Fehler.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>The search went on from the start.</source>
        <translation>Die Suche wurde am Anfang fortgesetzt.</translation>
    </message>
    <message>
        <source>The search went on from the end.</source>
        <translation>Die Suche wurde am Ende fortgesetzt.</translation>
    </message>
    <message>
        <source>This bookmark has a note. Empty the note to remove it.</source>
        <translation>Dieses Lesezeichen hat eine Notiz. Leeren Sie die Notiz, um es zu entfernen.</translation>
    </message>
</context>
<context>
    <name>thresher::CaptureActions</name>
    <message>
        <source>Show Standard &amp;Error…</source>
        <translation>&amp;Fehlerausgabe anzeigen…</translation>
    </message>
    <message>
        <source>&amp;Save the Output…</source>
        <translation>Ausgabe &amp;speichern…</translation>
    </message>
    <message>
        <source>S&amp;top the Command</source>
        <translation>Befehl &amp;beenden</translation>
    </message>
    <message>
        <source>The start is left out.</source>
        <translation>Der Anfang ist ausgelassen.</translation>
    </message>
    <message>
        <source>Standard Error</source>
        <translation>Fehlerausgabe</translation>
    </message>
    <message>
        <source>Save the Output</source>
        <translation>Ausgabe speichern</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>Logs (*.log)</translation>
    </message>
</context>
<context>
    <name>thresher::CaptureBar</name>
    <message>
        <source>%1 is running, and has printed nothing yet.</source>
        <translation>%1 läuft und hat noch nichts ausgegeben.</translation>
    </message>
    <message>
        <source>%1 is running: %2 so far.</source>
        <translation>%1 läuft: bisher %2.</translation>
    </message>
    <message>
        <source>%1 ended with exit status 0.</source>
        <translation>%1 hat mit Exit-Status 0 geendet.</translation>
    </message>
    <message>
        <source>%1 was stopped. Reload runs it again.</source>
        <translation>%1 wurde beendet. Neu laden startet den Befehl erneut.</translation>
    </message>
    <message>
        <source>Standard error: %1</source>
        <translation>Fehlerausgabe: %1</translation>
    </message>
</context>
<context>
    <name>thresher::ColumnHeader</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>thresher::CommandDialog</name>
    <message>
        <source>&amp;Host:</source>
        <translation>&amp;Host:</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>&amp;Pod:</source>
        <translation>&amp;Pod:</translation>
    </message>
    <message>
        <source>A name, or deployment/name</source>
        <translation>Ein Name oder deployment/name</translation>
    </message>
    <message>
        <source>Co&amp;ntainer:</source>
        <translation>Co&amp;ntainer:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Na&amp;mespace:</source>
        <translation>Na&amp;mespace:</translation>
    </message>
    <message>
        <source>Conte&amp;xt:</source>
        <translation>Konte&amp;xt:</translation>
    </message>
    <message>
        <source>A name or an id</source>
        <translation>Ein Name oder eine ID</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Unit:</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>&amp;Follow new lines</source>
        <translation>Neuen Zeilen &amp;folgen</translation>
    </message>
    <message>
        <source>Open from a Command</source>
        <translation>Aus einem Befehl öffnen</translation>
    </message>
    <message>
        <source>&amp;Runs this program, with one argument to a line:</source>
        <translation>&amp;Startet dieses Programm, mit einem Argument je Zeile:</translation>
    </message>
    <message>
        <source>Your ssh settings and keys are used. It cannot ask for a password here.</source>
        <translation>Ihre ssh-Einstellungen und Schlüssel werden verwendet. Nach einem Passwort kann ssh hier nicht fragen.</translation>
    </message>
    <message>
        <source>No shell is used. For a pipeline, write sh -c &apos;…&apos;.</source>
        <translation>Es wird keine Shell verwendet. Schreiben Sie für eine Pipeline sh -c &apos;…&apos;.</translation>
    </message>
    <message>
        <source>The program runs on this computer, with your own settings and rights.</source>
        <translation>Das Programm läuft auf diesem Rechner, mit Ihren Einstellungen und Rechten.</translation>
    </message>
    <message>
        <source>A file on another host (ssh)</source>
        <translation>Eine Datei auf einem anderen Host (ssh)</translation>
    </message>
    <message>
        <source>A Kubernetes pod (kubectl)</source>
        <translation>Ein Kubernetes-Pod (kubectl)</translation>
    </message>
    <message>
        <source>A container (docker)</source>
        <translation>Ein Container (docker)</translation>
    </message>
    <message>
        <source>The system&apos;s journal (journalctl)</source>
        <translation>Das Journal des Systems (journalctl)</translation>
    </message>
    <message>
        <source>Any command</source>
        <translation>Beliebiger Befehl</translation>
    </message>
    <message>
        <source>&amp;Source:</source>
        <translation>&amp;Quelle:</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>0 reads all lines.</source>
        <translation>0 liest alle Zeilen.</translation>
    </message>
    <message>
        <source>&amp;Last lines:</source>
        <translation>&amp;Letzte Zeilen:</translation>
    </message>
</context>
<context>
    <name>thresher::CommandListDialog</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type a few letters, then Enter</source>
        <translation>Ein paar Buchstaben tippen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>thresher::Commands</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>F&amp;ilter</translation>
    </message>
    <message>
        <source>G&amp;rouping</source>
        <translation>G&amp;ruppierung</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptwerkzeugleiste</translation>
    </message>
    <message>
        <source>Ex&amp;plain</source>
        <translation>Er&amp;klären</translation>
    </message>
    <message>
        <source>In the &amp;Event&apos;s Fields</source>
        <translation>In den Feldern des &amp;Ereignisses</translation>
    </message>
    <message>
        <source>Fie&amp;lds</source>
        <translation>&amp;Felder</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>&amp;Tabs</translation>
    </message>
</context>
<context>
    <name>thresher::CurveChart</name>
    <message>
        <source>Clusters against threshold</source>
        <translation>Cluster je Schwelle</translation>
    </message>
    <message>
        <source>The number of clusters at each threshold. A flat stretch is a stable grouping. Click to set the threshold.</source>
        <translation>Die Anzahl der Cluster bei jeder Schwelle. Ein flacher Abschnitt bedeutet eine stabile Gruppierung. Ein Klick setzt die Schwelle.</translation>
    </message>
    <message>
        <source>Clusters at %1: %2</source>
        <translation>Cluster bei %1: %2</translation>
    </message>
</context>
<context>
    <name>thresher::EventListView</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Zeile %1, %2: %3</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
</context>
<context>
    <name>thresher::ExplainActions</name>
    <message>
        <source>&amp;Next Incident</source>
        <translation>&amp;Nächster Vorfall</translation>
    </message>
    <message>
        <source>&amp;Previous Incident</source>
        <translation>&amp;Vorheriger Vorfall</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Explain the Selection</source>
        <translation>&amp;Auswahl erklären</translation>
    </message>
    <message>
        <source>Explain Ro&amp;ws</source>
        <translation>Zeilen erk&amp;lären</translation>
    </message>
    <message>
        <source>Shift+Y</source>
        <translation>Shift+Y</translation>
    </message>
    <message>
        <source>&amp;Search for the Cause</source>
        <translation>Nach der &amp;Ursache suchen</translation>
    </message>
    <message>
        <source>Shift+O</source>
        <translation>Shift+O</translation>
    </message>
    <message>
        <source>&amp;Fold What the Baseline Has</source>
        <translation>Aus der Referenz &amp;Bekanntes einklappen</translation>
    </message>
</context>
<context>
    <name>thresher::ExportActions</name>
    <message>
        <source>&amp;Rows as Shown…</source>
        <translation>&amp;Zeilen wie angezeigt…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export Rows</source>
        <translation>Zeilen exportieren</translation>
    </message>
    <message>
        <source>&amp;Events with Their Labels…</source>
        <translation>&amp;Ereignisse mit ihren Labels…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>&amp;Values of the Selected Template…</source>
        <translation>&amp;Werte der ausgewählten Vorlage…</translation>
    </message>
    <message>
        <source>Save as &amp;Archive…</source>
        <translation>Als &amp;Archiv speichern…</translation>
    </message>
    <message>
        <source>ClickHouse &amp;Schema…</source>
        <translation>ClickHouse-&amp;Schema…</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>&amp;Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copy Rows as Mar&amp;kdown</source>
        <translation>Zeilen als Mar&amp;kdown kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Pattern as Rege&amp;x</source>
        <translation>Muster als Rege&amp;x kopieren</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Copy View as t&amp;hresh Command</source>
        <translation>Ansicht als t&amp;hresh-Befehl kopieren</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Export a Template&apos;s Values</source>
        <translation>Werte einer Vorlage exportieren</translation>
    </message>
    <message>
        <source>Save as Archive</source>
        <translation>Als Archiv speichern</translation>
    </message>
    <message>
        <source>Thresher archives (*.thr)</source>
        <translation>Thresher-Archive (*.thr)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Copied, but its rows may differ, since %1: %2</source>
        <translation>Kopiert, aber die Zeilen des Befehls können abweichen (%1): %2</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
</context>
<context>
    <name>thresher::Exporter</name>
    <message>
        <source>Saved %1: %2 in %3, which is %4 times smaller.</source>
        <translation>%1 gespeichert: %2 auf %3 gepackt, um den Faktor %4 kleiner.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1, from the part of the log that had been read.</source>
        <translation>%1 gespeichert, aus dem bis dahin gelesenen Teil des Logs.</translation>
    </message>
    <message>
        <source>Saved %1, with the %2 that the command had printed.</source>
        <translation>%1 wurde gespeichert, mit den %2, die der Befehl ausgegeben hatte.</translation>
    </message>
</context>
<context>
    <name>thresher::FieldPage</name>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p99 is that of %1.</source>
        <translation>p99 bezieht sich auf %1.</translation>
    </message>
    <message>
        <source>The %1 commonest values are compared.</source>
        <translation>Verglichen werden die %1 häufigsten Werte.</translation>
    </message>
    <message>
        <source>There are too many values to count them all, and the rarest are drawn from a sample.</source>
        <translation>Es sind zu viele Werte, um alle zu zählen; die seltensten stammen aus einer Stichprobe.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>thresher::FieldPane</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Reading the fields…</source>
        <translation>Felder werden gelesen…</translation>
    </message>
    <message>
        <source>Events to count</source>
        <translation>Zu zählende Ereignisse</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>Ausgewählte Zeilen</translation>
    </message>
    <message>
        <source>The fields cannot be counted</source>
        <translation>Die Felder können nicht gezählt werden</translation>
    </message>
    <message>
        <source>No events to count</source>
        <translation>Keine Ereignisse zu zählen</translation>
    </message>
    <message>
        <source>These events have no fields</source>
        <translation>Diese Ereignisse haben keine Felder</translation>
    </message>
</context>
<context>
    <name>thresher::FieldTree</name>
    <message>
        <source>Fields of the current event</source>
        <translation>Felder des aktuellen Ereignisses</translation>
    </message>
    <message>
        <source>Enter filters by the selected value.</source>
        <translation>Die Eingabetaste filtert nach dem ausgewählten Wert.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>&amp;Keep This Value</source>
        <translation>Diesen Wert &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Drop This Value</source>
        <translation>Diesen Wert &amp;ausschließen</translation>
    </message>
    <message>
        <source>&amp;Follow This Value</source>
        <translation>Diesen Wert &amp;verfolgen</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>Als &amp;Spalte anzeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>Wert &amp;kopieren</translation>
    </message>
    <message>
        <source>Fields not shown: %L1</source>
        <translation>Nicht angezeigte Felder: %L1</translation>
    </message>
</context>
<context>
    <name>thresher::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Logs</source>
        <translation>Logs öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Fol&amp;der…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>Ordner mit Logs öffnen</translation>
    </message>
    <message>
        <source>Open from Click&amp;House…</source>
        <translation>Aus Click&amp;House öffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Compare with a &amp;Baseline…</source>
        <translation>Mit &amp;Referenz vergleichen…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Choose the Earlier Log</source>
        <translation>Früheres Log auswählen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>&amp;Verfolgen</translation>
    </message>
    <message>
        <source>Read &amp;As…</source>
        <translation>&amp;Lesen als…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Open from a Co&amp;mmand…</source>
        <translation>Aus eine&amp;m Befehl öffnen…</translation>
    </message>
    <message>
        <source>Command Ou&amp;tput</source>
        <translation>Befehlsaus&amp;gabe</translation>
    </message>
</context>
<context>
    <name>thresher::FileModel</name>
    <message>
        <source>No times</source>
        <translation>Keine Zeiten</translation>
    </message>
    <message>
        <source>Events: %1. Errors: %2.</source>
        <translation>Ereignisse: %1. Fehler: %2.</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>Ereignisse: %1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>thresher::FilterActions</name>
    <message>
        <source>&amp;Mute Row</source>
        <translation>Zeile &amp;stummschalten</translation>
    </message>
    <message>
        <source>Show &amp;Only Row</source>
        <translation>&amp;Nur diese Zeile anzeigen</translation>
    </message>
    <message>
        <source>Mu&amp;ted Patterns…</source>
        <translation>Stummgeschaltete &amp;Muster…</translation>
    </message>
    <message>
        <source>Shift+X</source>
        <translation>Shift+X</translation>
    </message>
    <message>
        <source>Step &amp;Back in the Timeline</source>
        <translation>In der Zeitleiste &amp;zurück</translation>
    </message>
    <message>
        <source>C&amp;lear Filters</source>
        <translation>Alle Filter &amp;entfernen</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
</context>
<context>
    <name>thresher::FilterChips</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>Without %L1 files</source>
        <translation>Ohne %L1 Dateien</translation>
    </message>
    <message>
        <source>Zoom to the range</source>
        <translation>Auf den Bereich zoomen</translation>
    </message>
    <message>
        <source>Zoomed to %1</source>
        <translation>Zoom auf %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Only %1 patterns</source>
        <translation>Nur %1 Muster</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Click to remove</source>
        <translation>Zum Entfernen klicken</translation>
    </message>
    <message>
        <source>Focus: %1</source>
        <translation>Fokus: %1</translation>
    </message>
    <message>
        <source>Timeline by %1</source>
        <translation>Zeitleiste nach %1</translation>
    </message>
    <message>
        <source>Percentiles of %1</source>
        <translation>Perzentile von %1</translation>
    </message>
</context>
<context>
    <name>thresher::FilterEditor</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Filter by File</source>
        <translation>Nach Datei filtern</translation>
    </message>
    <message>
        <source>Filter by Value</source>
        <translation>Nach Wert filtern</translation>
    </message>
    <message>
        <source>Filter by Level</source>
        <translation>Nach Stufe filtern</translation>
    </message>
    <message>
        <source>Remove Filter</source>
        <translation>Filter entfernen</translation>
    </message>
    <message>
        <source>Filter by Range</source>
        <translation>Nach Bereich filtern</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Select Incident</source>
        <translation>Vorfall auswählen</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Alle Filter entfernen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Wieder anzeigen</translation>
    </message>
    <message>
        <source>Show Only</source>
        <translation>Nur Auswahl anzeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Select at most %n row(s) for this, or use the search box.</source>
        <translation>
            <numerusform>Wählen Sie dafür höchstens %n Zeile aus oder verwenden Sie das Suchfeld.</numerusform>
            <numerusform>Wählen Sie dafür höchstens %n Zeilen aus oder verwenden Sie das Suchfeld.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>thresher::FindBar</name>
    <message>
        <source>Find in these events</source>
        <translation>In diesen Ereignissen suchen</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
</context>
<context>
    <name>thresher::Finder</name>
    <message>
        <source>Searching… %1</source>
        <translation>Suche läuft… %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
</context>
<context>
    <name>thresher::GroupTable</name>
    <message>
        <source>Groups of events</source>
        <translation>Ereignisgruppen</translation>
    </message>
    <message>
        <source>&amp;Fit Columns to the Window</source>
        <translation>&amp;Spalten an das Fenster anpassen</translation>
    </message>
</context>
<context>
    <name>thresher::GroupingBar</name>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The field whose text is grouped</source>
        <translation>Das Feld, dessen Text gruppiert wird</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Getrennt nach</translation>
    </message>
    <message>
        <source>Events with different values of this field are kept apart</source>
        <translation>Ereignisse mit verschiedenen Werten in diesem Feld bleiben getrennt</translation>
    </message>
    <message>
        <source>Mask, Delimiters and Lin&amp;kage…</source>
        <translation>Maske, Trennzeichen und Ver&amp;knüpfung…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Mask, delimiters and linkage</source>
        <translation>Maske, Trennzeichen und Verknüpfung</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>Optionen (%1)</translation>
    </message>
</context>
<context>
    <name>thresher::GroupingOptions</name>
    <message>
        <source>Grouping options</source>
        <translation>Gruppierungsoptionen</translation>
    </message>
    <message>
        <source>Mask:</source>
        <translation>Maske:</translation>
    </message>
    <message>
        <source>&amp;Values: numbers, ids, addresses, times</source>
        <translation>&amp;Werte: Zahlen, IDs, Adressen, Zeiten</translation>
    </message>
    <message>
        <source>&amp;Numbers only</source>
        <translation>Nur &amp;Zahlen</translation>
    </message>
    <message>
        <source>N&amp;othing</source>
        <translation>&amp;Nichts</translation>
    </message>
    <message>
        <source>Linkage:</source>
        <translation>Verknüpfung:</translation>
    </message>
    <message>
        <source>&amp;Greedy: join the most similar first event</source>
        <translation>&amp;Gierig: zum ähnlichsten ersten Ereignis</translation>
    </message>
    <message>
        <source>&amp;Connected: join chains of similar events</source>
        <translation>&amp;Verkettet: Ketten ähnlicher Ereignisse verbinden</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Events that fit none of these clusters get the number 0.</source>
        <translation>Ereignisse, die in keinen dieser Cluster passen, erhalten die Nummer 0.</translation>
    </message>
    <message>
        <source>Clusters at &amp;most:</source>
        <translation>Cluster &amp;höchstens:</translation>
    </message>
    <message>
        <source>A regex on each line, such as user (\w+)</source>
        <translation>Ein Regex pro Zeile, etwa user (\w+)</translation>
    </message>
    <message>
        <source>&amp;Also mask:</source>
        <translation>&amp;Auch maskieren:</translation>
    </message>
    <message>
        <source>Spaces and ASCII punctuation</source>
        <translation>Leerzeichen und ASCII-Satzzeichen</translation>
    </message>
    <message>
        <source>&amp;Delimiters:</source>
        <translation>&amp;Trennzeichen:</translation>
    </message>
</context>
<context>
    <name>thresher::HelpActions</name>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Thresher</source>
        <translation>Ü&amp;ber Thresher</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>About Thresher</source>
        <translation>Über Thresher</translation>
    </message>
    <message>
        <source>Thresher %1 shows the kinds of event in a log.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Thresher %1 zeigt die Arten von Ereignissen in einem Log.

Es ist freie Software unter der GNU General Public License, Version 3, und wird ohne Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
</context>
<context>
    <name>thresher::Highlighter</name>
    <message>
        <source>“%1” is not highlighted: %2</source>
        <translation>„%1“ wird nicht hervorgehoben: %2</translation>
    </message>
</context>
<context>
    <name>thresher::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Drag to keep a range</source>
        <translation>Ziehen, um einen Bereich zu behalten</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentDetails</name>
    <message>
        <source>The incident&apos;s cause, and what came just before it</source>
        <translation>Die Ursache des Vorfalls und was ihm unmittelbar vorausging</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Just before</source>
        <translation>Kurz davor</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentFinder</name>
    <message>
        <source>Could not look for incidents: %1</source>
        <translation>Die Suche nach Vorfällen ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentStrip</name>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Click an incident, or press H, to see its cause.</source>
        <translation>Klicken Sie auf einen Vorfall oder drücken Sie H, um seine Ursache zu sehen.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>thresher::Inspector</name>
    <message>
        <source>Template %1</source>
        <translation>Vorlage %1</translation>
    </message>
    <message>
        <source>Unclustered</source>
        <translation>Ohne Cluster</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>Copy as regex</source>
        <translation>Regex kopieren</translation>
    </message>
    <message>
        <source>Copy a regular expression with a group for each slot</source>
        <translation>Einen regulären Ausdruck mit einer Gruppe je Platzhalter kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Save the events as CSV, with a column for each slot</source>
        <translation>Die Ereignisse als CSV speichern, mit einer Spalte je Platzhalter</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Inspector sections</source>
        <translation>Abschnitte des Inspektors</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Why grouped</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Events: %1 (%2).</source>
        <translation>Ereignisse: %1 (%2).</translation>
    </message>
    <message>
        <source>Templates %1</source>
        <translation>Vorlagen %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Select a cluster or a template to see the values that vary in it.</source>
        <translation>Wählen Sie einen Cluster oder eine Vorlage, um die veränderlichen Werte darin zu sehen.</translation>
    </message>
    <message>
        <source>Events in the rarest template: %1.</source>
        <translation>Ereignisse in der seltensten Vorlage: %1.</translation>
    </message>
</context>
<context>
    <name>thresher::LevelToggles</name>
    <message>
        <source>Show or hide this level. With Ctrl, show it alone.</source>
        <translation>Diese Stufe ein- oder ausblenden. Mit Strg nur diese anzeigen.</translation>
    </message>
</context>
<context>
    <name>thresher::MainWindow</name>
    <message>
        <source>Quit While Saving?</source>
        <translation>Während des Speicherns beenden?</translation>
    </message>
    <message>
        <source>A file is still being saved. If you quit now, it will not be written.</source>
        <translation>Eine Datei wird noch gespeichert. Wenn Sie jetzt beenden, wird sie nicht geschrieben.</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>Geöffnete Logs</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Close the Tab?</source>
        <translation>Tab schließen?</translation>
    </message>
    <message>
        <source>Its bookmarks and notes go with it, unless you have saved the workspace.</source>
        <translation>Seine Lesezeichen und Notizen gehen verloren, wenn Sie den Arbeitsbereich nicht gespeichert haben.</translation>
    </message>
    <message>
        <source>A file is still being saved. If you close the tab now, it will not be written.</source>
        <translation>Eine Datei wird noch gespeichert. Wenn Sie den Tab jetzt schließen, wird sie nicht geschrieben.</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>In &amp;neuem Tab öffnen</translation>
    </message>
    <message>
        <source>&amp;Add to This Log</source>
        <translation>Zu diesem Log &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Compare with It as the Baseline</source>
        <translation>Als Referenz &amp;vergleichen</translation>
    </message>
    <message>
        <source>Open in &amp;Place of This Log</source>
        <translation>&amp;Anstelle dieses Logs öffnen</translation>
    </message>
    <message>
        <source>Quit Without Your Notes?</source>
        <translation>Ohne Ihre Notizen beenden?</translation>
    </message>
    <message>
        <source>Standard input cannot be read again, so your notes on it will be lost. To keep them, export a report first.</source>
        <translation>Die Standardeingabe lässt sich nicht erneut lesen, daher gehen Ihre Notizen dazu verloren. Exportieren Sie zuerst einen Bericht, um sie zu behalten.</translation>
    </message>
</context>
<context>
    <name>thresher::MutesDialog</name>
    <message>
        <source>Muted Patterns</source>
        <translation>Stummgeschaltete Muster</translation>
    </message>
    <message>
        <source>These stay hidden in every log until you unmute them. To add one, select its row and press X.</source>
        <translation>Diese Muster bleiben in jedem Log ausgeblendet, bis Sie die Stummschaltung aufheben. Um eines hinzuzufügen, wählen Sie seine Zeile und drücken Sie X.</translation>
    </message>
    <message>
        <source>&amp;Unmute</source>
        <translation>&amp;Wieder anzeigen</translation>
    </message>
    <message>
        <source>Unmute &amp;All</source>
        <translation>&amp;Alle wieder anzeigen</translation>
    </message>
    <message>
        <source>%1 (where %2 is %3)</source>
        <translation>%1 (wenn %2 gleich %3 ist)</translation>
    </message>
</context>
<context>
    <name>thresher::NoticeBar</name>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
</context>
<context>
    <name>thresher::NumbersView</name>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>p90</source>
        <translation>p90</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
</context>
<context>
    <name>thresher::OverviewPage</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
</context>
<context>
    <name>thresher::PercentileChart</name>
    <message>
        <source>Percentiles over time</source>
        <translation>Perzentile im Zeitverlauf</translation>
    </message>
    <message>
        <source>None of these events has a number in %1</source>
        <translation>Keines dieser Ereignisse hat eine Zahl in %1</translation>
    </message>
    <message>
        <source>%1  ·  up to %2</source>
        <translation>%1  ·  bis %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 to %3, logarithmic</source>
        <translation>%1  ·  %2 bis %3, logarithmisch</translation>
    </message>
    <message>
        <source>%1  ·  %2 to %3</source>
        <translation>%1  ·  %2 bis %3</translation>
    </message>
    <message>
        <source>%1: ≈ %2</source>
        <translation>%1: ≈ %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
</context>
<context>
    <name>thresher::PreviewView</name>
    <message>
        <source>The first events</source>
        <translation>Die ersten Ereignisse</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>Sonstiger Text</translation>
    </message>
    <message>
        <source>(%1 lines in all)</source>
        <translation>(insgesamt %1 Zeilen)</translation>
    </message>
</context>
<context>
    <name>thresher::ReadingDialog</name>
    <message>
        <source>Read As</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>How the log was read</source>
        <translation>Wie das Log gelesen wurde</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Whole lines</source>
        <translation>Ganze Zeilen</translation>
    </message>
    <message>
        <source>Text with a header</source>
        <translation>Text mit Zeilenkopf</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>logfmt</source>
        <translation>logfmt</translation>
    </message>
    <message>
        <source>CSV or TSV</source>
        <translation>CSV oder TSV</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>A regular expression for the first line of each event. Its named groups become fields.</source>
        <translation>Ein regulärer Ausdruck für die erste Zeile jedes Ereignisses. Seine benannten Gruppen werden zu Feldern.</translation>
    </message>
    <message>
        <source>UTF-8, or what a byte order mark says</source>
        <translation>UTF-8 oder gemäß Byte-Order-Mark</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Line &amp;pattern:</source>
        <translation>Zeilen&amp;muster:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Year of the first event:</source>
        <translation>&amp;Jahr des ersten Ereignisses:</translation>
    </message>
    <message>
        <source>&amp;Dates:</source>
        <translation>&amp;Datum:</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>Zeit&amp;zone:</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Reads the whole log this way, and remembers that for this file and its rotations.</source>
        <translation>Liest das ganze Log auf diese Weise und merkt sich das für diese Datei und ihre rotierten Kopien.</translation>
    </message>
    <message>
        <source>Europe/Berlin or +02:00</source>
        <translation>Europe/Berlin oder +02:00</translation>
    </message>
    <message>
        <source>For times that are written without a zone.</source>
        <translation>Für Zeiten, die ohne Zone geschrieben sind.</translation>
    </message>
    <message>
        <source>%1, with no further fields.</source>
        <translation>%1, ohne weitere Felder.</translation>
    </message>
    <message>
        <source>%1. Fields: %2.</source>
        <translation>%1. Felder: %2.</translation>
    </message>
    <message>
        <source>It has no events.</source>
        <translation>Es enthält keine Ereignisse.</translation>
    </message>
</context>
<context>
    <name>thresher::RemoteDialog</name>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Server:</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Benutzer:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Passwort:</translation>
    </message>
    <message>
        <source>Never stored</source>
        <translation>Wird nie gespeichert</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tabelle:</translation>
    </message>
    <message>
        <source>Te&amp;xt column:</source>
        <translation>Te&amp;xtspalte:</translation>
    </message>
    <message>
        <source>T&amp;ime column:</source>
        <translation>&amp;Zeitspalte:</translation>
    </message>
    <message>
        <source>&amp;Level column:</source>
        <translation>St&amp;ufenspalte:</translation>
    </message>
    <message>
        <source>&amp;Where:</source>
        <translation>Be&amp;dingung:</translation>
    </message>
    <message>
        <source>Open from ClickHouse</source>
        <translation>Aus ClickHouse öffnen</translation>
    </message>
    <message>
        <source>From CLICKHOUSE_PASSWORD</source>
        <translation>Aus CLICKHOUSE_PASSWORD</translation>
    </message>
    <message>
        <source>The servers group the rows. All queries are read-only.</source>
        <translation>Die Server gruppieren die Zeilen. Alle Abfragen greifen nur lesend zu.</translation>
    </message>
    <message>
        <source>Send the password un&amp;encrypted</source>
        <translation>Passwort un&amp;verschlüsselt senden</translation>
    </message>
    <message>
        <source>Others on the network could read the password. Use an https:// address, or allow it to be sent unencrypted.</source>
        <translation>Andere im Netzwerk könnten das Passwort mitlesen. Verwenden Sie eine Adresse mit https:// oder erlauben Sie, es unverschlüsselt zu senden.</translation>
    </message>
    <message>
        <source>database.table, such as otel.otel_logs</source>
        <translation>datenbank.tabelle, etwa otel.otel_logs</translation>
    </message>
    <message>
        <source>For the timeline. An otel_logs table needs none</source>
        <translation>Für die Zeitleiste. Bei einer otel_logs-Tabelle nicht nötig</translation>
    </message>
    <message>
        <source>Optional. An otel_logs table needs none</source>
        <translation>Optional. Bei einer otel_logs-Tabelle nicht nötig</translation>
    </message>
    <message>
        <source>&amp;CA file:</source>
        <translation>&amp;CA-Datei:</translation>
    </message>
    <message>
        <source>Optional, for an authority of your own</source>
        <translation>Optional, für eine eigene Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Choose the CA File</source>
        <translation>CA-Datei wählen</translation>
    </message>
</context>
<context>
    <name>thresher::ResumeBar</name>
    <message>
        <source>What would be opened</source>
        <translation>Was geöffnet würde</translation>
    </message>
    <message numerus="yes">
        <source>This tab reads the output of a command. Run it only if you trust it. The program and its %n argument(s):</source>
        <translation>
            <numerusform>Dieser Tab liest die Ausgabe eines Befehls. Führen Sie ihn nur aus, wenn Sie ihm vertrauen. Das Programm und sein %n Argument:</numerusform>
            <numerusform>Dieser Tab liest die Ausgabe eines Befehls. Führen Sie ihn nur aus, wenn Sie ihm vertrauen. Das Programm und seine %n Argumente:</numerusform>
        </translation>
    </message>
    <message>
        <source>This tab reads a table on a server, which has not been contacted:</source>
        <translation>Dieser Tab liest eine Tabelle auf einem Server, zu dem noch keine Verbindung besteht:</translation>
    </message>
    <message>
        <source>This log has not been read. If it has moved, find it, and its search and bookmarks come back:</source>
        <translation>Dieses Log wurde nicht gelesen. Falls es verschoben wurde, suchen Sie es; Suche und Lesezeichen kommen dann zurück:</translation>
    </message>
    <message>
        <source>Find the Log</source>
        <translation>Log suchen</translation>
    </message>
    <message>
        <source>Find the Files…</source>
        <translation>Dateien suchen…</translation>
    </message>
    <message>
        <source>Find the Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>thresher::RowModel</name>
    <message>
        <source>Expanded: %1</source>
        <translation>Aufgeklappt: %1</translation>
    </message>
    <message>
        <source>Collapsed: %1</source>
        <translation>Eingeklappt: %1</translation>
    </message>
</context>
<context>
    <name>thresher::RowsPanel</name>
    <message>
        <source>Grouping the events…</source>
        <translation>Ereignisse werden gruppiert…</translation>
    </message>
    <message>
        <source>Grouping was stopped</source>
        <translation>Die Gruppierung wurde abgebrochen</translation>
    </message>
    <message>
        <source>A stricter threshold, or the mode Word order, takes less time.</source>
        <translation>Mit einer strengeren Schwelle oder im Modus „Wortfolge“ geht es schneller.</translation>
    </message>
    <message>
        <source>Waiting for input</source>
        <translation>Warten auf Daten</translation>
    </message>
    <message>
        <source>Events appear here as they arrive.</source>
        <translation>Ereignisse erscheinen hier, sobald sie eintreffen.</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>It has no events.</source>
        <translation>Es enthält keine Ereignisse.</translation>
    </message>
    <message>
        <source>None of these events has the field %1</source>
        <translation>Keines dieser Ereignisse hat das Feld %1</translation>
    </message>
    <message>
        <source>Choose another field above.</source>
        <translation>Wählen Sie oben ein anderes Feld.</translation>
    </message>
    <message>
        <source>All of these events are muted</source>
        <translation>Alle diese Ereignisse sind stummgeschaltet</translation>
    </message>
    <message>
        <source>No event passes the filters</source>
        <translation>Kein Ereignis passt zu den Filtern</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>Drag over a stretch of the timeline to compare it with the rest, or choose an earlier log.</source>
        <translation>Ziehen Sie über einen Abschnitt der Zeitleiste, um ihn mit dem Rest zu vergleichen, oder wählen Sie ein früheres Log.</translation>
    </message>
    <message>
        <source>Reading the baseline…</source>
        <translation>Referenz wird gelesen…</translation>
    </message>
    <message>
        <source>Explain the Search</source>
        <translation>Suche erklären</translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>Nach %1 suchen</translation>
    </message>
    <message>
        <source>What sets some events apart?</source>
        <translation>Was unterscheidet manche Ereignisse von den übrigen?</translation>
    </message>
    <message>
        <source>Drag over a stretch of the timeline, or press Y after a search or on rows of another tab.</source>
        <translation>Ziehen Sie über einen Abschnitt der Zeitleiste oder drücken Sie Y nach einer Suche oder auf Zeilen eines anderen Reiters.</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearchActions</name>
    <message>
        <source>Saved Sea&amp;rches</source>
        <translation>&amp;Gespeicherte Suchen</translation>
    </message>
    <message>
        <source>Hi&amp;ghlights</source>
        <translation>Her&amp;vorhebungen</translation>
    </message>
    <message>
        <source>&amp;Highlight This Search</source>
        <translation>Diese Suche &amp;hervorheben</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search</source>
        <translation>Diese Suche s&amp;peichern</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>The search is now in Filter → Saved Searches.</source>
        <translation>Die Suche steht jetzt unter Filter → Gespeicherte Suchen.</translation>
    </message>
    <message>
        <source>Switch Off &amp;All Highlights</source>
        <translation>Alle Hervorhe&amp;bungen ausschalten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>&amp;Edit Saved Searches…</source>
        <translation>Gespeicherte Suchen bearbe&amp;iten…</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearches</name>
    <message>
        <source>Type a search first.</source>
        <translation>Geben Sie zuerst eine Suche ein.</translation>
    </message>
    <message>
        <source>At most %1 searches can be saved. Remove one first.</source>
        <translation>Höchstens %1 Suchen lassen sich speichern. Entfernen Sie zuerst eine.</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearchesDialog</name>
    <message>
        <source>Saved Searches</source>
        <translation>Gespeicherte Suchen</translation>
    </message>
    <message>
        <source>These are offered in every log. A search that is ticked colours the events that it finds, and hides nothing.</source>
        <translation>Sie stehen in jedem Log bereit. Eine angehakte Suche färbt die Ereignisse, die sie findet, und blendet nichts aus.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Hervorheben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
</context>
<context>
    <name>thresher::SchemaDialog</name>
    <message>
        <source>Export ClickHouse Schema</source>
        <translation>ClickHouse-Schema exportieren</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>One service</source>
        <translation>Ein einziger Dienst</translation>
    </message>
    <message>
        <source>Typed columns</source>
        <translation>Typisierte Spalten</translation>
    </message>
    <message>
        <source>One table with a Map</source>
        <translation>Eine Tabelle mit Map</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Service &amp;field</source>
        <translation>Dienst&amp;feld</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>Auf&amp;bau</translation>
    </message>
    <message>
        <source>Cl&amp;uster</source>
        <translation>Cl&amp;uster</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>Designing the tables…</source>
        <translation>Tabellen werden entworfen…</translation>
    </message>
    <message numerus="yes">
        <source>%n template(s) cover %1 of the sampled events. Other lines are stored whole.</source>
        <translation>
            <numerusform>%n Vorlage deckt %1 der Ereignisse in der Stichprobe ab. Andere Zeilen werden vollständig gespeichert.</numerusform>
            <numerusform>%n Vorlagen decken %1 der Ereignisse in der Stichprobe ab. Andere Zeilen werden vollständig gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Schema</source>
        <translation>Schema speichern</translation>
    </message>
    <message>
        <source>SQL files (*.sql)</source>
        <translation>SQL-Dateien (*.sql)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>thresher::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>To search a table, open it with an SQL condition</source>
        <translation>Zum Suchen die Tabelle mit einer SQL-Bedingung öffnen</translation>
    </message>
    <message>
        <source>Search: timeout -retry level&gt;=warn /regex/</source>
        <translation>Suche: timeout -retry level&gt;=warn /regex/</translation>
    </message>
    <message>
        <source>Every term must hold: word, &quot;some words&quot;, /regex/, field=value, field!=value, status&gt;=500, level&gt;=warn, field~a,b, field~api-*, field~10.2.0.0/16. A leading - negates a term, OR gives alternatives, and parentheses group. Down lists the fields.</source>
        <translation>Jeder Begriff muss zutreffen: Wort, &quot;mehrere Wörter&quot;, /regex/, Feld=Wert, Feld!=Wert, status&gt;=500, level&gt;=warn, Feld~a,b, Feld~api-*, Feld~10.2.0.0/16. Ein vorangestelltes - verneint einen Begriff, OR nennt Alternativen, und Klammern gruppieren. Pfeil nach unten listet die Felder auf.</translation>
    </message>
</context>
<context>
    <name>thresher::SearchCompleter</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>thresher::SelectedEvents</name>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Events that pass the filters</source>
        <translation>Ereignisse, die zu den Filtern passen</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, Seite %2 von %3</translation>
    </message>
</context>
<context>
    <name>thresher::Session</name>
    <message>
        <source>%1 is read as you chose earlier in “Read As…”.</source>
        <translation>%1 wird so gelesen, wie Sie es zuvor unter „Lesen als…“ gewählt haben.</translation>
    </message>
    <message>
        <source>%1 has changed since it was last open. Events then: %2. Now: %3.</source>
        <translation>%1 hat sich seit dem letzten Öffnen geändert. Ereignisse damals: %2. Jetzt: %3.</translation>
    </message>
</context>
<context>
    <name>thresher::ShortcutsDialog</name>
    <message>
        <source>In the table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>Go to the row&apos;s events</source>
        <translation>Zu den Ereignissen der Zeile</translation>
    </message>
    <message>
        <source>Select no row, to see all events</source>
        <translation>Auswahl aufheben, um alle Ereignisse zu sehen</translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation>In der Zeitleiste</translation>
    </message>
    <message>
        <source>Pick a range</source>
        <translation>Bereich wählen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Hineinzoomen</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Open or close a one-off run</source>
        <translation>Einmalige Folge auf- oder einklappen</translation>
    </message>
    <message>
        <source>In the Fields pane</source>
        <translation>Im Bereich „Felder“</translation>
    </message>
    <message>
        <source>Open a field, or keep a value</source>
        <translation>Feld öffnen oder Wert behalten</translation>
    </message>
    <message>
        <source>Mark bars of a histogram, to keep with Enter</source>
        <translation>Balken eines Histogramms markieren, um sie mit der Eingabetaste zu behalten</translation>
    </message>
</context>
<context>
    <name>thresher::SimilarityControls</name>
    <message>
        <source>Word order</source>
        <translation>Wortfolge</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>Wortmenge</translation>
    </message>
    <message>
        <source>Trigrams</source>
        <translation>Trigramme</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Word order (termlist): the same words in the same places.
Word set (termset): the same words anywhere.
Trigrams (ngramset): similar spelling.</source>
        <translation>Wortfolge (termlist): gleiche Wörter an gleichen Stellen.
Wortmenge (termset): gleiche Wörter an beliebigen Stellen.
Trigramme (ngramset): ähnliche Schreibweise.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>How alike events must be to share a cluster (Alt+arrows)</source>
        <translation>Wie ähnlich sich Ereignisse im selben Cluster sein müssen (Alt+Pfeiltasten)</translation>
    </message>
</context>
<context>
    <name>thresher::SizeChart</name>
    <message>
        <source>Chart of sizes</source>
        <translation>Größendiagramm</translation>
    </message>
    <message>
        <source>Events per cluster, largest first</source>
        <translation>Ereignisse je Cluster, größte zuerst</translation>
    </message>
    <message>
        <source>Click a bar, or use the arrow keys and Enter, to select its row.</source>
        <translation>Klicken Sie auf einen Balken oder verwenden Sie Pfeiltasten und Eingabetaste, um seine Zeile auszuwählen.</translation>
    </message>
    <message>
        <source>Events per row, largest first</source>
        <translation>Ereignisse je Zeile, größte zuerst</translation>
    </message>
    <message>
        <source>Rows %1 – %2: up to %3 each, %4 in all</source>
        <translation>Zeilen %1 – %2: je bis zu %3, insgesamt %4</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2: %3</translation>
    </message>
</context>
<context>
    <name>thresher::SlotsPage</name>
    <message>
        <source>≈ %1 distinct</source>
        <translation>≈ %1 versch.</translation>
    </message>
    <message>
        <source>%1 distinct</source>
        <translation>%1 versch.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Nothing varies: every event has the same text.</source>
        <translation>Nichts variiert: Alle Ereignisse haben denselben Text.</translation>
    </message>
    <message>
        <source>Reading the values… %1</source>
        <translation>Werte werden gelesen… %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>Most frequent in %1</source>
        <translation>Am häufigsten in %1</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>Am seltensten</translation>
    </message>
    <message>
        <source>Click a value to filter by it.</source>
        <translation>Ein Klick auf einen Wert filtert danach.</translation>
    </message>
    <message>
        <source>No events are at hand, so these values come from one sample of each shape.</source>
        <translation>Es liegen keine Ereignisse vor, daher stammen diese Werte aus je einem Beispiel pro Form.</translation>
    </message>
    <message>
        <source>There are too many values to count them all: the frequent ones may have more events, and the rarest are drawn from a sample.</source>
        <translation>Es sind zu viele Werte, um alle zu zählen: Die häufigen können mehr Ereignisse haben, und die seltensten stammen aus einer Stichprobe.</translation>
    </message>
    <message>
        <source>Left out, as they do not fit the pattern: %1.</source>
        <translation>Ausgelassen, da nicht zum Muster passend: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 slots are listed.</source>
        <translation>Nur die ersten %1 Platzhalter werden aufgeführt.</translation>
    </message>
    <message>
        <source>Others, just as frequent</source>
        <translation>Weitere, ebenso häufig</translation>
    </message>
    <message>
        <source>Fields that vary</source>
        <translation>Veränderliche Felder</translation>
    </message>
    <message>
        <source>The text is always the same, but these fields vary. Click one to count its values.</source>
        <translation>Der Text ist immer gleich, aber diese Felder variieren. Ein Klick auf ein Feld zählt seine Werte.</translation>
    </message>
    <message>
        <source>Every event has the same text.</source>
        <translation>Alle Ereignisse haben denselben Text.</translation>
    </message>
</context>
<context>
    <name>thresher::SourceClockBar</name>
    <message>
        <source>As above</source>
        <translation>Wie oben</translation>
    </message>
    <message>
        <source>+90s or -1h30m</source>
        <translation>+90s oder -1h30m</translation>
    </message>
    <message>
        <source>It is added to each time in this file and its rotations.</source>
        <translation>Wird zu jeder Zeit in dieser Datei und ihren rotierten Kopien addiert.</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>Date&amp;i:</translation>
    </message>
    <message>
        <source>Its &amp;time zone:</source>
        <translation>Ihre Zei&amp;tzone:</translation>
    </message>
    <message>
        <source>Clock &amp;offset:</source>
        <translation>Uhren&amp;versatz:</translation>
    </message>
</context>
<context>
    <name>thresher::SourcePane</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>What was not read, and why</source>
        <translation>Was nicht gelesen wurde, und warum</translation>
    </message>
    <message>
        <source>Part of a name</source>
        <translation>Teil eines Namens</translation>
    </message>
    <message>
        <source>Order of the files</source>
        <translation>Reihenfolge der Dateien</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By errors</source>
        <translation>Nach Fehlern</translation>
    </message>
    <message>
        <source>By events</source>
        <translation>Nach Ereignissen</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Tick the listed files</source>
        <translation>Die aufgeführten Dateien anwählen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Untick the listed files</source>
        <translation>Die aufgeführten Dateien abwählen</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>Nur diese</translation>
    </message>
    <message>
        <source>Untick all files but the selected one</source>
        <translation>Alle Dateien außer der markierten abwählen</translation>
    </message>
    <message>
        <source>Files %1</source>
        <translation>Dateien %1</translation>
    </message>
    <message>
        <source>Not read %1</source>
        <translation>Nicht gelesen %1</translation>
    </message>
</context>
<context>
    <name>thresher::SqlView</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
</context>
<context>
    <name>thresher::StatusBar</name>
    <message>
        <source>Show the muted patterns</source>
        <translation>Stummgeschaltete Muster anzeigen</translation>
    </message>
    <message>
        <source>Show each file, and what was not read</source>
        <translation>Jede Datei zeigen, und was nicht gelesen wurde</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message>
        <source>%1 with notices</source>
        <translation>%1 mit Hinweisen</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 nicht lesbar</translation>
    </message>
    <message>
        <source>%1 passed over</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>Change how the log is read</source>
        <translation>Ändern, wie das Log gelesen wird</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 without the field %2</source>
        <translation>%1 ohne das Feld %2</translation>
    </message>
    <message>
        <source>reading was stopped before the end</source>
        <translation>Lesen vorzeitig abgebrochen</translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>%1 stumm</translation>
    </message>
    <message>
        <source>%1 notices: %2</source>
        <translation>%1 Hinweise: %2</translation>
    </message>
    <message>
        <source>ClickHouse column %1</source>
        <translation>ClickHouse-Spalte %1</translation>
    </message>
    <message>
        <source>%1 formats</source>
        <translation>%1 Formate</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>%1 muted, up to %2</source>
        <translation>%1 stumm, bis %2</translation>
    </message>
</context>
<context>
    <name>thresher::SweepChart</name>
    <message>
        <source>Drag to keep a range. Or hold Shift with the arrow keys, and press Enter.</source>
        <translation>Ziehen Sie, um einen Bereich zu behalten. Oder wählen Sie ihn mit Umschalt+Pfeiltasten und drücken Sie die Eingabetaste.</translation>
    </message>
</context>
<context>
    <name>thresher::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag, or hold Shift with the arrow keys, to pick a range. Double-click or + zooms in, and Backspace steps back.</source>
        <translation>Ziehen oder Umschalt+Pfeiltasten wählt einen Bereich. Doppelklick oder + zoomt hinein, die Rücktaste geht einen Schritt zurück.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>thresher::Tr</name>
    <message>
        <source>The mute list %1 is damaged (%2). Repair it, or move it away to start a new list.</source>
        <translation>Die Stummschaltliste %1 ist beschädigt (%2). Reparieren Sie sie oder verschieben Sie sie, um eine neue Liste zu beginnen.</translation>
    </message>
    <message>
        <source>%1 was passed over, as it repeats %2.</source>
        <translation>%1 wurde übersprungen, da es %2 wiederholt.</translation>
    </message>
    <message>
        <source>New in the folder, and now part of the log.</source>
        <translation>Neu im Ordner und jetzt Teil des Logs.</translation>
    </message>
    <message>
        <source>Unticked files are left out: %L1.</source>
        <translation>Abgewählte Dateien sind ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The mute list %1 was written by a later release of Thresher. Upgrade to use it.</source>
        <translation>Die Stummschaltliste %1 stammt von einer neueren Thresher-Version. Aktualisieren Sie Thresher, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>it lacks its version or its list</source>
        <translation>die Version oder die Liste fehlt</translation>
    </message>
    <message>
        <source>Cannot read the mute list %1: %2</source>
        <translation>Die Stummschaltliste %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>entry %1 is not a mute</source>
        <translation>Eintrag %1 ist keine Stummschaltung</translation>
    </message>
    <message>
        <source>Cannot write the mute list %1: %2</source>
        <translation>Die Stummschaltliste %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>Nicht genügend Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The archive is damaged in the block at byte %1, which holds bytes %2 to %3 of the original.</source>
        <translation>Das Archiv ist im Block bei Byte %1 beschädigt, der die Bytes %2 bis %3 des Originals enthält.</translation>
    </message>
    <message>
        <source>This is not a Thresher archive.</source>
        <translation>Dies ist kein Thresher-Archiv.</translation>
    </message>
    <message>
        <source>The archive has format version %1, and this release reads version %2. Open it with a newer release.</source>
        <translation>Das Archiv hat die Formatversion %1, dieses Programm liest Version %2. Öffnen Sie es mit einer neueren Programmversion.</translation>
    </message>
    <message>
        <source>The archive is damaged in the block header at byte %1, after %2 bytes of the original.</source>
        <translation>Das Archiv ist im Blockkopf bei Byte %1 beschädigt, nach %2 Bytes des Originals.</translation>
    </message>
    <message>
        <source>A block is missing or out of place at byte %1 of the archive, after %2 bytes of the original.</source>
        <translation>Bei Byte %1 des Archivs fehlt ein Block oder steht an falscher Stelle, nach %2 Bytes des Originals.</translation>
    </message>
    <message>
        <source>The archive ends at byte %1, but the file goes on.</source>
        <translation>Das Archiv endet bei Byte %1, aber die Datei geht weiter.</translation>
    </message>
    <message>
        <source>The archive is cut short at byte %1, after %2 bytes of the original.</source>
        <translation>Das Archiv bricht bei Byte %1 ab, nach %2 Bytes des Originals.</translation>
    </message>
    <message>
        <source>The block size must be from 1 to %1 bytes.</source>
        <translation>Die Blockgröße muss zwischen 1 und %1 Bytes liegen.</translation>
    </message>
    <message>
        <source>“%1” is not a checkpoint of this release. Give the word that the interrupted load printed.</source>
        <translation>„%1“ ist kein Checkpoint dieser Version. Geben Sie das Wort an, das der unterbrochene Ladevorgang ausgegeben hat.</translation>
    </message>
    <message>
        <source>It did not confirm the statement.</source>
        <translation>Der Server hat die Anweisung nicht bestätigt.</translation>
    </message>
    <message>
        <source>The table %1 has no column %2. Its columns are: %3.</source>
        <translation>Die Tabelle %1 hat keine Spalte %2. Ihre Spalten sind: %3.</translation>
    </message>
    <message numerus="yes">
        <source>It gave no sign of life for %n second(s).</source>
        <translation>
            <numerusform>Der Server hat %n Sekunde lang kein Lebenszeichen gegeben.</numerusform>
            <numerusform>Der Server hat %n Sekunden lang kein Lebenszeichen gegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its answer is larger than the limit of %1 MiB. Select fewer rows with an SQL condition.</source>
        <translation>Die Antwort überschreitet das Limit von %1 MiB. Wählen Sie mit einer SQL-Bedingung weniger Zeilen aus.</translation>
    </message>
    <message>
        <source>The query failed.</source>
        <translation>Die Abfrage ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Its answer is cut short, or is not from ClickHouse.</source>
        <translation>Die Antwort ist unvollständig oder stammt nicht von ClickHouse.</translation>
    </message>
    <message>
        <source>ClickHouse at %1: %2</source>
        <translation>ClickHouse unter %1: %2</translation>
    </message>
    <message>
        <source>It redirects to another address, which is not followed. Give that address.</source>
        <translation>Der Server leitet auf eine andere Adresse um. Umleitungen werden nicht befolgt; geben Sie jene Adresse an.</translation>
    </message>
    <message>
        <source>It does not accept the user name or the password.</source>
        <translation>Der Server akzeptiert den Benutzernamen oder das Passwort nicht.</translation>
    </message>
    <message>
        <source>It answered with the HTTP status %1.</source>
        <translation>Der Server hat mit dem HTTP-Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The connection closed before the answer was complete.</source>
        <translation>Die Verbindung wurde geschlossen, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>Name the table, and the column that holds the text.</source>
        <translation>Geben Sie die Tabelle und die Spalte mit dem Text an.</translation>
    </message>
    <message>
        <source>The first %1 of %2 events are stored.</source>
        <translation>Die ersten %1 von %2 Ereignissen sind gespeichert.</translation>
    </message>
    <message>
        <source>The events %1 to %2 were sent and not confirmed.</source>
        <translation>Die Ereignisse %1 bis %2 wurden gesendet, aber nicht bestätigt.</translation>
    </message>
    <message>
        <source>To go on without doubling rows, repeat the command with --resume %1</source>
        <translation>Um ohne doppelte Zeilen fortzufahren, wiederholen Sie den Befehl mit --resume %1</translation>
    </message>
    <message>
        <source>The column %1 has the type %2, which holds no times.</source>
        <translation>Die Spalte %1 hat den Typ %2, der keine Zeiten enthält.</translation>
    </message>
    <message>
        <source>The schema&apos;s name must start with a letter, and have at most 64 letters, digits and underscores.</source>
        <translation>Der Name des Schemas muss mit einem Buchstaben beginnen und darf aus höchstens 64 Buchstaben, Ziffern und Unterstrichen bestehen.</translation>
    </message>
    <message>
        <source>There are no events to design a schema from.</source>
        <translation>Es gibt keine Ereignisse, aus denen sich ein Schema entwerfen ließe.</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with http:// or https:// and name a host, as in https://logs.example.com:8443.</source>
        <translation>Die Serveradresse muss mit http:// oder https:// beginnen und einen Host nennen, etwa https://logs.example.com:8443.</translation>
    </message>
    <message>
        <source>Leave the password out of the server&apos;s address, where others can see it. Type it when asked, or set CLICKHOUSE_PASSWORD.</source>
        <translation>Das Passwort gehört nicht in die Serveradresse, wo andere es sehen können. Geben Sie es auf Nachfrage ein oder setzen Sie CLICKHOUSE_PASSWORD.</translation>
    </message>
    <message>
        <source>The log has no field %1. Its fields are: %2.</source>
        <translation>Das Log hat kein Feld %1. Seine Felder sind: %2.</translation>
    </message>
    <message>
        <source>Each row must be a JSON object with an array named “values”. Check the function&apos;s format and the name of its argument.</source>
        <translation>Jede Zeile muss ein JSON-Objekt mit einem Array namens „values“ sein. Prüfen Sie das Format der Funktion und den Namen ihres Arguments.</translation>
    </message>
    <message>
        <source>%1 in a container log</source>
        <translation>%1 in einem Container-Log</translation>
    </message>
    <message>
        <source>%1 (UTC assumed)</source>
        <translation>%1 (UTC angenommen)</translation>
    </message>
    <message>
        <source>%1 (zone %2)</source>
        <translation>%1 (Zone %2)</translation>
    </message>
    <message>
        <source>JSON array</source>
        <translation>JSON-Array</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>logfmt</source>
        <translation>logfmt</translation>
    </message>
    <message>
        <source>Your pattern</source>
        <translation>Eigenes Muster</translation>
    </message>
    <message>
        <source>Slow query log</source>
        <translation>Slow-Query-Log</translation>
    </message>
    <message>
        <source>W3C extended log</source>
        <translation>Erweitertes W3C-Log</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Einfacher Text</translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>Zugriffslog</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>Text without times</source>
        <translation>Text ohne Zeiten</translation>
    </message>
    <message>
        <source>Text with times and levels</source>
        <translation>Text mit Zeiten und Stufen</translation>
    </message>
    <message>
        <source>Text with times</source>
        <translation>Text mit Zeiten</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The times have no date, so the first is taken to be on %1, from when the file was last written.</source>
        <translation>Die Zeiten haben kein Datum, daher wird für die erste %1 angenommen, ausgehend von der letzten Änderung der Datei.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Usual ones are UTF-8, UTF-16LE, windows-1252, ISO-8859-1, GB18030 and Shift_JIS.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Üblich sind UTF-8, UTF-16LE, windows-1252, ISO-8859-1, GB18030 und Shift_JIS.</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is hidden.</source>
        <translation>%1 wurde übersprungen, da versteckt.</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is a link to a folder.</source>
        <translation>%1 wurde übersprungen, da es eine Verknüpfung zu einem Ordner ist.</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is not a regular file.</source>
        <translation>%1 wurde übersprungen, da es keine reguläre Datei ist.</translation>
    </message>
    <message>
        <source>The %1 data is damaged.</source>
        <translation>Die %1-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The %1 data is cut off.</source>
        <translation>Die %1-Daten sind unvollständig.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) passed over.</source>
        <translation>
            <numerusform>%n weitere Datei übersprungen.</numerusform>
            <numerusform>%n weitere Dateien übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds binary data, not a log.</source>
        <translation>%1 enthält Binärdaten, kein Log.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 layers of packing.</source>
        <translation>%1 überschreitet das Limit von %2 ineinander gepackten Ebenen.</translation>
    </message>
    <message>
        <source>%1 It was passed over.</source>
        <translation>%1 Die Datei wurde übersprungen.</translation>
    </message>
    <message>
        <source>There is no log in %1. %2</source>
        <translation>In %1 gibt es kein Log. %2</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>Die Standardeingabe kann nur einmal gelesen werden.</translation>
    </message>
    <message>
        <source>The data is damaged or cut off.</source>
        <translation>Die Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The data is damaged, cut off or encrypted (%1).</source>
        <translation>Die Daten sind beschädigt, unvollständig oder verschlüsselt (%1).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Lesen nicht möglich (%1): %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Schreiben nicht möglich (%1): %2.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>a temporary file in %1 (TMPDIR chooses the folder)</source>
        <translation>temporäre Datei in %1; TMPDIR bestimmt den Ordner</translation>
    </message>
    <message>
        <source>A pipe cannot be read twice.</source>
        <translation>Eine Pipe kann nicht zweimal gelesen werden.</translation>
    </message>
    <message>
        <source>It is past the limit on unpacked size, which is %1 GiB plus %2 times the packed size. If you trust the file, unpack it first.</source>
        <translation>Die entpackte Größe überschreitet das Limit von %1 GiB plus dem %2-Fachen der gepackten Größe. Wenn Sie der Datei vertrauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 files in an archive.</source>
        <translation>Das Limit von %1 Dateien in einem Archiv ist überschritten.</translation>
    </message>
    <message>
        <source>%1 was cut or rewritten after it was read, and line %2 is gone. Open it again.</source>
        <translation>%1 wurde nach dem Lesen gekürzt oder überschrieben, und Zeile %2 gibt es nicht mehr. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Only numbers, levels and times can be compared. To look for this text, put it in quotes.</source>
        <translation>Nur Zahlen, Stufen und Zeiten lassen sich vergleichen. Um nach diesem Text zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The levels are trace, debug, info, warn, error, fatal and none.</source>
        <translation>Die Stufen sind trace, debug, info, warn, error, fatal und none.</translation>
    </message>
    <message>
        <source>Write a time such as 2026-03-01T10:00:00.</source>
        <translation>Geben Sie eine Zeit wie 2026-03-01T10:00:00 an.</translation>
    </message>
    <message>
        <source>It is not a regular expression of RE2: %1.</source>
        <translation>Er ist kein regulärer Ausdruck für RE2: %1.</translation>
    </message>
    <message>
        <source>A value is missing. To look for this text, put it in quotes.</source>
        <translation>Ein Wert fehlt. Um nach diesem Text zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>The filter term %1 is wrong. %2</source>
        <translation>Der Filterbegriff %1 ist ungültig. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s): %2</source>
        <translation>
            <numerusform>%1 und %n weitere Datei: %2</numerusform>
            <numerusform>%1 und %n weitere Dateien: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No event seems to have the field “%1”. The fields are: %2. To look for such text, put it in quotes.</source>
        <translation>Anscheinend hat kein Ereignis das Feld „%1“. Die Felder sind: %2. Um nach solchem Text zu suchen, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is empty: it has no events.</source>
        <translation>%1 ist leer und enthält keine Ereignisse.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) without the field “%1”, which belong to no group.</source>
        <translation>
            <numerusform>%n Ereignis ohne das Feld „%1“ gehört zu keiner Gruppe.</numerusform>
            <numerusform>%n Ereignisse ohne das Feld „%1“ gehören zu keiner Gruppe.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was truncated, and was read again from its start.</source>
        <translation>%1 wurde gekürzt und erneut von Anfang an gelesen.</translation>
    </message>
    <message>
        <source>%1 (before rotation)</source>
        <translation>%1 (vor der Rotation)</translation>
    </message>
    <message>
        <source>%1 was rotated. Its earlier events are kept, and the new file is followed.</source>
        <translation>%1 wurde rotiert. Die bisherigen Ereignisse bleiben erhalten, und die neue Datei wird verfolgt.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The output would go to a file that is being read as %1. Choose another.</source>
        <translation>Die Ausgabe ginge in eine Datei, die gerade als %1 gelesen wird. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Only the cluster command can be given, not a pipeline.</source>
        <translation>Nur der Befehl cluster kann angegeben werden, keine Pipeline.</translation>
    </message>
    <message>
        <source>A name or a value is missing.</source>
        <translation>Ein Name oder ein Wert fehlt.</translation>
    </message>
    <message>
        <source>%1 is true or false, not &quot;%2&quot;.</source>
        <translation>%1 ist true oder false, nicht „%2“.</translation>
    </message>
    <message>
        <source>Only one field can be clustered, not &quot;%1&quot; too.</source>
        <translation>Nur ein Feld kann geclustert werden, nicht zusätzlich „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>The command starts with &quot;cluster FIELD&quot;.</source>
        <translation>Der Befehl beginnt mit „cluster FIELD“.</translation>
    </message>
    <message>
        <source>The field is missing, as in &quot;cluster message t=0.8&quot;.</source>
        <translation>Das Feld fehlt. Beispiel: „cluster message t=0.8“.</translation>
    </message>
    <message>
        <source>Two columns would be named %1. Choose another name.</source>
        <translation>Zwei Spalten hießen dann %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The threshold is a number from 0 to 1 in steps of 0.001, not &quot;%1&quot;.</source>
        <translation>Die Schwelle ist eine Zahl von 0 bis 1 in Schritten von 0.001, nicht „%1“.</translation>
    </message>
    <message>
        <source>The mask pattern “%1” is not a valid regular expression: %2</source>
        <translation>Das Maskenmuster „%1“ ist kein gültiger regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Lines %1 – %2</source>
        <translation>Zeilen %1 – %2</translation>
    </message>
    <message>
        <source>Events %1 – %2</source>
        <translation>Ereignisse %1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln Ereignis</numerusform>
            <numerusform>%Ln Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1 davor</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 danach</translation>
    </message>
    <message>
        <source>%1 without a time</source>
        <translation>%1 ohne Zeit</translation>
    </message>
    <message>
        <source>%1 per bar</source>
        <translation>%1 je Balken</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>Ereignisse: %1</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>More than %1 cannot be copied. Export the events instead.</source>
        <translation>Mehr als %1 können nicht kopiert werden. Exportieren Sie die Ereignisse stattdessen.</translation>
    </message>
    <message>
        <source>%1 has no events.</source>
        <translation>%1 enthält keine Ereignisse.</translation>
    </message>
    <message>
        <source>These events have no times. Enter a line number.</source>
        <translation>Diese Ereignisse haben keine Zeiten. Geben Sie eine Zeilennummer ein.</translation>
    </message>
    <message>
        <source>“%1” is neither a line number nor a time.</source>
        <translation>„%1“ ist weder eine Zeilennummer noch eine Zeit.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>command (key)</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Copy &amp;Events</source>
        <translation>&amp;Ereignisse kopieren</translation>
    </message>
    <message>
        <source>Copy Events as Mar&amp;kdown</source>
        <translation>Ereignisse als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All Events</source>
        <translation>&amp;Alle Ereignisse auswählen</translation>
    </message>
    <message>
        <source>Show in the &amp;Whole Log</source>
        <translation>Im &amp;ganzen Log anzeigen</translation>
    </message>
    <message>
        <source>&amp;Find in Events…</source>
        <translation>In Ereignissen &amp;suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>Go to &amp;Line or Time…</source>
        <translation>Gehe zu Zeile &amp;oder Zeit…</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>Nächster &amp;Fehler</translation>
    </message>
    <message>
        <source>Previous E&amp;rror</source>
        <translation>Vorheriger Fehle&amp;r</translation>
    </message>
    <message>
        <source>Toggle Book&amp;mark</source>
        <translation>&amp;Lesezeichen umschalten</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>&amp;Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Previous Bookmark</source>
        <translation>&amp;Vorheriges Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>Event F&amp;ields</source>
        <translation>Ereignis&amp;felder</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>Schrift ver&amp;größern</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Schrift ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>No&amp;rmale Schriftgröße</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Ganzes Log</translation>
    </message>
    <message>
        <source>No events to show</source>
        <translation>Keine Ereignisse anzuzeigen</translation>
    </message>
    <message>
        <source>Select a row to read its events here.</source>
        <translation>Wählen Sie eine Zeile, um hier ihre Ereignisse zu lesen.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Noch keine Ereignisse</translation>
    </message>
    <message>
        <source>The log is still being read.</source>
        <translation>Das Log wird noch gelesen.</translation>
    </message>
    <message>
        <source>The log has no events</source>
        <translation>Das Log enthält keine Ereignisse</translation>
    </message>
    <message>
        <source>No events match</source>
        <translation>Keine passenden Ereignisse</translation>
    </message>
    <message>
        <source>Select another row, or widen the search, levels or range.</source>
        <translation>Wählen Sie eine andere Zeile oder erweitern Sie Suche, Stufen oder Bereich.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Markiert: %1</translation>
    </message>
    <message>
        <source>The listed events are marked</source>
        <translation>Die aufgelisteten Ereignisse sind markiert</translation>
    </message>
    <message>
        <source>Go to line or time</source>
        <translation>Gehe zu Zeile oder Zeit</translation>
    </message>
    <message>
        <source>For example 1200, app.log:1200, 10:41 or 2024-03-09 10:41:07</source>
        <translation>Zum Beispiel 1200, app.log:1200, 10:41 oder 2024-03-09 10:41:07</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>„%1“ kopieren</translation>
    </message>
    <message>
        <source>Find “%1”</source>
        <translation>„%1“ suchen</translation>
    </message>
    <message>
        <source>Show Only Events with “%1”</source>
        <translation>Nur Ereignisse mit „%1“ anzeigen</translation>
    </message>
    <message>
        <source>… and %1 more. Copy the event to get all of it.</source>
        <translation>… und weitere %1. Kopieren Sie das Ereignis, um es vollständig zu erhalten.</translation>
    </message>
    <message>
        <source>This event can no longer be read.</source>
        <translation>Dieses Ereignis kann nicht mehr gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s). Copy the event to get all of it.</source>
        <translation>
            <numerusform>… und %Ln weitere Zeile. Kopieren Sie das Ereignis, um es vollständig zu erhalten.</numerusform>
            <numerusform>… und %Ln weitere Zeilen. Kopieren Sie das Ereignis, um es vollständig zu erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample log</source>
        <translation>Beispiel-Log</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>A later release of Thresher wrote the settings in %1. They are left as they are, and the defaults are used.</source>
        <translation>Die Einstellungen in %1 stammen von einer neueren Thresher-Version. Sie bleiben unverändert, und es gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>Die Einstellungen konnten nicht in %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>Im Bereich</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Why rare</source>
        <translation>Warum selten</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Rows are numbered in the order of their first events.</source>
        <translation>Die Zeilen sind in der Reihenfolge ihrer ersten Ereignisse nummeriert.</translation>
    </message>
    <message>
        <source>How many times more or less frequent the events have become.</source>
        <translation>Um welchen Faktor die Ereignisse häufiger oder seltener geworden sind.</translation>
    </message>
    <message>
        <source>The worst level among the row&apos;s events.</source>
        <translation>Die höchste Stufe unter den Ereignissen der Zeile.</translation>
    </message>
    <message>
        <source>The row&apos;s events along the timeline. It sorts by the time of the peak.</source>
        <translation>Die Ereignisse der Zeile entlang der Zeitleiste. Sortiert wird nach dem Zeitpunkt der Spitze.</translation>
    </message>
    <message>
        <source>The row&apos;s first event.</source>
        <translation>Das erste Ereignis der Zeile.</translation>
    </message>
    <message>
        <source>Trace</source>
        <comment>level</comment>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Debug</source>
        <comment>level</comment>
        <translation>Debug</translation>
    </message>
    <message>
        <source>Info</source>
        <comment>level</comment>
        <translation>Info</translation>
    </message>
    <message>
        <source>Warning</source>
        <comment>level</comment>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>level</comment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Fatal</source>
        <comment>level</comment>
        <translation>Fatal</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Ohne Stufe</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1G</source>
        <comment>thousands of millions</comment>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <comment>days</comment>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>1 event</source>
        <translation>1 Ereignis</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 Ereignisse</translation>
    </message>
    <message>
        <source>Store logs in ClickHouse, and mine them there.</source>
        <translation>Logs in ClickHouse speichern und dort auswerten.</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP or HTTPS address. Required.</source>
        <translation>Die HTTP- oder HTTPS-Adresse des Servers. Erforderlich.</translation>
    </message>
    <message>
        <source>The table, or database.table. Default: logs_ingest.</source>
        <translation>Die Tabelle oder datenbank.tabelle. Standard: logs_ingest.</translation>
    </message>
    <message>
        <source>The column for each event&apos;s whole text. Default: Body.</source>
        <translation>Die Spalte für den ganzen Text jedes Ereignisses. Standard: Body.</translation>
    </message>
    <message>
        <source>A column for each event&apos;s time.</source>
        <translation>Eine Spalte für die Zeit jedes Ereignisses.</translation>
    </message>
    <message>
        <source>The field that goes into the column Service.</source>
        <translation>Das Feld, das in die Spalte Service geschrieben wird.</translation>
    </message>
    <message>
        <source>Go on with the load that printed this checkpoint.</source>
        <translation>Den Ladevorgang fortsetzen, der diesen Checkpoint ausgegeben hat.</translation>
    </message>
    <message>
        <source>Into the tables of thresh clickhouse schema</source>
        <translation>In die Tabellen von thresh clickhouse schema</translation>
    </message>
    <message>
        <source>Name the server with --url URL.</source>
        <translation>Geben Sie den Server mit --url URL an.</translation>
    </message>
    <message>
        <source>Events stored in %1: %2.</source>
        <translation>In %1 gespeicherte Ereignisse: %2.</translation>
    </message>
    <message>
        <source>Insert a log&apos;s events into a table.</source>
        <translation>Die Ereignisse eines Logs in eine Tabelle einfügen.</translation>
    </message>
    <message>
        <source>ClickHouse</source>
        <translation>ClickHouse</translation>
    </message>
    <message>
        <source>The table, or database.table.</source>
        <translation>Die Tabelle oder datenbank.tabelle.</translation>
    </message>
    <message>
        <source>The text to group. Default: Body.</source>
        <translation>Der zu gruppierende Text. Standard: Body.</translation>
    </message>
    <message>
        <source>Keep the rows for which this condition holds.</source>
        <translation>Die Zeilen behalten, für die diese Bedingung gilt.</translation>
    </message>
    <message>
        <source>Refuse a table with more shapes. Default: 200000.</source>
        <translation>Eine Tabelle mit mehr Formen ablehnen. Standard: 200000.</translation>
    </message>
    <message>
        <source>The options for a table need --clickhouse URL.</source>
        <translation>Die Optionen für eine Tabelle erfordern --clickhouse URL.</translation>
    </message>
    <message>
        <source>Querying</source>
        <translation>Wird abgefragt</translation>
    </message>
    <message>
        <source>Rows that are in no group because %1 is NULL: %2.</source>
        <translation>Zeilen ohne Gruppe, weil %1 NULL ist: %2.</translation>
    </message>
    <message>
        <source>No row of %1 was selected.</source>
        <translation>Keine Zeile von %1 wurde ausgewählt.</translation>
    </message>
    <message>
        <source>Give files or --clickhouse, not both.</source>
        <translation>Geben Sie Dateien oder --clickhouse an, nicht beides.</translation>
    </message>
    <message>
        <source>--clickhouse needs --table NAME.</source>
        <translation>--clickhouse erfordert --table NAME.</translation>
    </message>
    <message>
        <source>--clickhouse gives a row for each group, not for each event.</source>
        <translation>--clickhouse liefert eine Zeile je Gruppe, nicht je Ereignis.</translation>
    </message>
    <message>
        <source>With --clickhouse, filter with --sql-where.</source>
        <translation>Filtern Sie bei --clickhouse mit --sql-where.</translation>
    </message>
    <message>
        <source>With --clickhouse, name the text with --column.</source>
        <translation>Geben Sie bei --clickhouse den Text mit --column an.</translation>
    </message>
    <message>
        <source>The field that names an event&apos;s service. Each gets its own templates. Give the same to load.</source>
        <translation>Das Feld, das den Dienst eines Ereignisses nennt. Jeder Dienst erhält eigene Vorlagen. Geben Sie bei load dasselbe an.</translation>
    </message>
    <message>
        <source>The view over all lines, and the start of the other names. Default: logs.</source>
        <translation>Die View über alle Zeilen und der Anfang der übrigen Namen. Standard: logs.</translation>
    </message>
    <message>
        <source>A table with typed columns for each service (the default), or one table with a Map.</source>
        <translation>Eine Tabelle mit typisierten Spalten je Dienst (Standard) oder eine einzige Tabelle mit Map.</translation>
    </message>
    <message>
        <source>Add ON CLUSTER and Distributed tables.</source>
        <translation>ON CLUSTER und Distributed-Tabellen hinzufügen.</translation>
    </message>
    <message>
        <source>Tables for a log</source>
        <translation>Tabellen für ein Log</translation>
    </message>
    <message>
        <source>A table for each file</source>
        <translation>Eine Tabelle je Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither typed nor map.</source>
        <translation>„%1“ ist weder typed noch map.</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>Wird entworfen</translation>
    </message>
    <message>
        <source>Services: %1. Templates: %2. They cover %3 of %4 sampled events.</source>
        <translation>Dienste: %1. Vorlagen: %2. Sie decken %3 von %4 Ereignissen der Stichprobe ab.</translation>
    </message>
    <message>
        <source>Write the SQL for tables that store lines by template.</source>
        <translation>Das SQL für Tabellen ausgeben, die Zeilen nach Vorlage speichern.</translation>
    </message>
    <message>
        <source>The ClickHouse user. The password comes from CLICKHOUSE_PASSWORD.</source>
        <translation>Der ClickHouse-Benutzer. Das Passwort stammt aus CLICKHOUSE_PASSWORD.</translation>
    </message>
    <message>
        <source>Ask for the password instead.</source>
        <translation>Stattdessen nach dem Passwort fragen.</translation>
    </message>
    <message>
        <source>Seconds without a sign of life from the server. Default: 30.</source>
        <translation>Sekunden ohne Lebenszeichen vom Server. Standard: 30.</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>Passwort: </translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Set CLICKHOUSE_PASSWORD instead.</source>
        <translation>Es gibt kein Terminal für die Abfrage. Setzen Sie stattdessen CLICKHOUSE_PASSWORD.</translation>
    </message>
    <message>
        <source>What ClickHouse sends and gets</source>
        <translation>Was ClickHouse sendet und erhält</translation>
    </message>
    <message>
        <source>Mine templates as an executable function of ClickHouse.</source>
        <translation>Vorlagen als ausführbare Funktion von ClickHouse ermitteln.</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>The settings as a cluster command of PPL or SPL.</source>
        <translation>Die Einstellungen als cluster-Befehl von PPL oder SPL.</translation>
    </message>
    <message>
        <source>The kinds of event in a log</source>
        <translation>Die Arten von Ereignissen in einem Log</translation>
    </message>
    <message>
        <source>Rare warnings and errors</source>
        <translation>Seltene Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Every event with its label, for a spreadsheet</source>
        <translation>Jedes Ereignis mit seinem Label, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>As in OpenSearch or Splunk</source>
        <translation>Wie in OpenSearch oder Splunk</translation>
    </message>
    <message>
        <source>Rename the column cluster_label.</source>
        <translation>Die Spalte cluster_label umbenennen.</translation>
    </message>
    <message>
        <source>Rename the column cluster_count.</source>
        <translation>Die Spalte cluster_count umbenennen.</translation>
    </message>
    <message>
        <source>Leave out the column cluster_count.</source>
        <translation>Die Spalte cluster_count weglassen.</translation>
    </message>
    <message>
        <source>Group similar events: a row for each cluster.</source>
        <translation>Ähnliche Ereignisse gruppieren: eine Zeile je Cluster.</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Wird verglichen</translation>
    </message>
    <message>
        <source>Exit with status 3 if a cluster is new, and has this level or a worse one.</source>
        <translation>Mit Status 3 beenden, wenn ein Cluster neu ist und diese oder eine höhere Stufe hat.</translation>
    </message>
    <message>
        <source>Leave out the rows that are the same.</source>
        <translation>Unveränderte Zeilen weglassen.</translation>
    </message>
    <message>
        <source>What changed since yesterday</source>
        <translation>Was sich seit gestern geändert hat</translation>
    </message>
    <message>
        <source>Fail a build that logs a new kind of error</source>
        <translation>Einen Build scheitern lassen, der eine neue Art von Fehler protokolliert</translation>
    </message>
    <message>
        <source>%1 has new kinds of event.</source>
        <translation>%1 enthält neue Arten von Ereignissen.</translation>
    </message>
    <message>
        <source>Show what is new, gone, more or less frequent.</source>
        <translation>Zeigen, was neu, entfallen, häufiger oder seltener ist.</translation>
    </message>
    <message>
        <source>How a log is read</source>
        <translation>Wie ein Log gelesen wird</translation>
    </message>
    <message>
        <source>The errors that are not about a timeout</source>
        <translation>Die Fehler, die keinen Timeout betreffen</translation>
    </message>
    <message>
        <source>List the events as they were read.</source>
        <translation>Die Ereignisse so auflisten, wie sie gelesen wurden.</translation>
    </message>
    <message>
        <source>The field to group. Default: message. _raw is the whole event.</source>
        <translation>Das zu gruppierende Feld. Standard: message. _raw ist das ganze Ereignis.</translation>
    </message>
    <message>
        <source>Group apart for each value of this field, which becomes a column.</source>
        <translation>Für jeden Wert dieses Felds getrennt gruppieren; das Feld wird zu einer Spalte.</translation>
    </message>
    <message>
        <source>What is hidden before texts are compared. Default: values, such as numbers, ids, addresses and times.</source>
        <translation>Was vor dem Vergleich der Texte verdeckt wird. Standard: values, also Werte wie Zahlen, IDs, Adressen und Zeiten.</translation>
    </message>
    <message>
        <source>Also mask each match, or its first group. May be repeated.</source>
        <translation>Auch jeden Treffer oder dessen erste Gruppe maskieren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The characters between tokens. Default: all of ASCII but letters, digits and _.</source>
        <translation>Die Zeichen zwischen Tokens. Standard: alle ASCII-Zeichen außer Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>How similar events must be, from 0 to 1. Default: 0.8.</source>
        <translation>Wie ähnlich Ereignisse sein müssen, von 0 bis 1. Standard: 0.8.</translation>
    </message>
    <message>
        <source>Compare tokens in their positions (the default), tokens in any order, or triples of characters.</source>
        <translation>Tokens an ihren Positionen (Standard), Tokens in beliebiger Reihenfolge oder Folgen aus drei Zeichen vergleichen.</translation>
    </message>
    <message>
        <source>Join the most similar first event (the default), or any similar event, whatever the order of the lines.</source>
        <translation>Dem ähnlichsten ersten Ereignis zuordnen (Standard) oder, unabhängig von der Zeilenfolge, jedem ähnlichen Ereignis.</translation>
    </message>
    <message>
        <source>Events that fit none of the first N clusters get label 0.</source>
        <translation>Ereignisse, die in keinen der ersten N Cluster passen, erhalten das Label 0.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Hide what is muted in the window, or in this list.</source>
        <translation>Ausblenden, was im Fenster oder in dieser Liste stummgeschaltet ist.</translation>
    </message>
    <message>
        <source>Muted events that are hidden: %1.</source>
        <translation>Ausgeblendete stummgeschaltete Ereignisse: %1.</translation>
    </message>
    <message>
        <source>A row for each event instead, with its label.</source>
        <translation>Stattdessen eine Zeile je Ereignis, mit seinem Label.</translation>
    </message>
    <message>
        <source>Shows the kinds of event in a log. Each command has a --help of its own.</source>
        <translation>Zeigt die Arten von Ereignissen in einem Log. Jeder Befehl hat ein eigenes --help.</translation>
    </message>
    <message>
        <source>The rare ones, the worst first</source>
        <translation>Die seltenen, die schwersten zuerst</translation>
    </message>
    <message>
        <source>Write to this file, whole or not at all. - is standard output.</source>
        <translation>In diese Datei schreiben, ganz oder gar nicht. - ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Default: table.</source>
        <translation>Standard: table.</translation>
    </message>
    <message>
        <source>Start CSV with a byte order mark, which Excel needs for UTF-8.</source>
        <translation>CSV mit einer Byte-Order-Mark beginnen, die Excel für UTF-8 benötigt.</translation>
    </message>
    <message>
        <source>Fit a table to this many columns. With 0 nothing is cut. Default: the terminal&apos;s width, or 0.</source>
        <translation>Eine Tabelle auf diese Zeichenbreite einpassen. Bei 0 wird nichts gekürzt. Standard: die Breite des Terminals oder 0.</translation>
    </message>
    <message>
        <source>--bom needs --format csv.</source>
        <translation>--bom erfordert --format csv.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Packed %1 into %2, a ratio of %3.</source>
        <translation>%1 auf %2 gepackt, Verhältnis %3.</translation>
    </message>
    <message>
        <source>The file to pack, which stays as it is. None, or -, is standard input.</source>
        <translation>Die zu packende Datei; sie bleibt unverändert. Ohne Angabe oder mit - die Standardeingabe.</translation>
    </message>
    <message>
        <source>A smaller archive, which is slower to pack and to read.</source>
        <translation>Ein kleineres Archiv, das sich langsamer packen und lesen lässt.</translation>
    </message>
    <message>
        <source>List the N costliest templates and columns. Default: 10.</source>
        <translation>Die N Vorlagen und Spalten mit dem größten Platzbedarf auflisten. Standard: 10.</translation>
    </message>
    <message>
        <source>Of that list. Default: table.</source>
        <translation>Das Format dieser Liste. Standard: table.</translation>
    </message>
    <message>
        <source>Pack a log</source>
        <translation>Ein Log packen</translation>
    </message>
    <message>
        <source>Read the archive like any log</source>
        <translation>Das Archiv wie jedes andere Log lesen</translation>
    </message>
    <message>
        <source>An archive holds one file. To pack several, use tar first.</source>
        <translation>Ein Archiv enthält eine einzige Datei. Um mehrere zu packen, verwenden Sie zuerst tar.</translation>
    </message>
    <message>
        <source>Name the archive with -o, as in -o app.thr.</source>
        <translation>Geben Sie das Archiv mit -o an, etwa -o app.thr.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Wird gepackt</translation>
    </message>
    <message>
        <source>Pack a log into a small archive, losing no byte.</source>
        <translation>Ein Log verlustfrei in ein kleines Archiv packen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2026-03-01 or 2026-03-01T10:00:00.</source>
        <translation>„%1“ ist keine Zeit wie 2026-03-01 oder 2026-03-01T10:00:00.</translation>
    </message>
    <message>
        <source>The log&apos;s format, which is inferred by default. With lines, each line is an event and all of it the message.</source>
        <translation>Das Format des Logs, standardmäßig automatisch erkannt. Bei lines ist jede Zeile ein Ereignis und als Ganzes die Meldung.</translation>
    </message>
    <message>
        <source>The first line of each event. Named groups, such as (?P&lt;time&gt;...), are its fields.</source>
        <translation>Die erste Zeile jedes Ereignisses. Benannte Gruppen wie (?P&lt;time&gt;...) sind seine Felder.</translation>
    </message>
    <message>
        <source>Default: UTF-8, or what a byte order mark says.</source>
        <translation>Standard: UTF-8 oder gemäß Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>The year of the first event, for dates without one.</source>
        <translation>Das Jahr des ersten Ereignisses, für Datumsangaben ohne Jahr.</translation>
    </message>
    <message>
        <source>How to read a date like 03/04/2026.</source>
        <translation>Wie ein Datum wie 03/04/2026 zu lesen ist.</translation>
    </message>
    <message>
        <source>For times without an offset: a name such as Europe/Berlin, or an offset such as +02:00.</source>
        <translation>Für Zeiten ohne Versatz: ein Name wie Europe/Berlin oder ein Versatz wie +02:00.</translation>
    </message>
    <message>
        <source>Keep the events from this time on.</source>
        <translation>Die Ereignisse ab dieser Zeit behalten.</translation>
    </message>
    <message>
        <source>Keep the events before this time.</source>
        <translation>Die Ereignisse vor dieser Zeit behalten.</translation>
    </message>
    <message>
        <source>Files and folders, packed or not, which are read as one log. None, or -, is standard input.</source>
        <translation>Dateien und Ordner, gepackt oder nicht, die als ein Log gelesen werden. Ohne Angabe oder mit - die Standardeingabe.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>--since is later than --until, so no event could pass.</source>
        <translation>--since liegt nach --until, daher kann kein Ereignis passen.</translation>
    </message>
    <message>
        <source>No event passes the filter.</source>
        <translation>Kein Ereignis passt zum Filter.</translation>
    </message>
    <message>
        <source>Default: one for each core.</source>
        <translation>Standard: einer je Kern.</translation>
    </message>
    <message>
        <source>Reading standard input, as no file was given. Ctrl-D ends it.</source>
        <translation>Die Standardeingabe wird gelesen, da keine Datei angegeben wurde. Strg+D beendet sie.</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>Begin with one of the commands %1.</source>
        <translation>Beginnen Sie mit einem der Befehle %1.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>It takes a whole number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>Erwartet wird eine ganze Zahl von %1 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The events of this template instead, with a column for each slot.</source>
        <translation>Stattdessen die Ereignisse dieser Vorlage, mit einer Spalte je Platzhalter.</translation>
    </message>
    <message>
        <source>The logging statements behind a log</source>
        <translation>Die Log-Anweisungen hinter einem Log</translation>
    </message>
    <message>
        <source>Every event with its values</source>
        <translation>Jedes Ereignis mit seinen Werten</translation>
    </message>
    <message>
        <source>One template&apos;s values, for a spreadsheet</source>
        <translation>Die Werte einer Vorlage, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>--id cannot be combined with --labelonly or --rare.</source>
        <translation>--id lässt sich nicht mit --labelonly oder --rare kombinieren.</translation>
    </message>
    <message>
        <source>There is no template %1. The log has %2.</source>
        <translation>Es gibt keine Vorlage %1. Vorlagen im Log: %2.</translation>
    </message>
    <message>
        <source>Find the logging statements: a row for each.</source>
        <translation>Die Log-Anweisungen finden: eine Zeile je Anweisung.</translation>
    </message>
    <message>
        <source>All from byte %1 of the original on is lost.</source>
        <translation>Ab Byte %1 des Originals ist alles verloren.</translation>
    </message>
    <message>
        <source>The bytes from %1 up to %2 of the original are lost.</source>
        <translation>Die Bytes von %1 bis %2 des Originals sind verloren.</translation>
    </message>
    <message>
        <source>What &quot;thresh pack&quot; wrote. None, or -, is standard input.</source>
        <translation>Was „thresh pack“ geschrieben hat. Ohne Angabe oder mit - die Standardeingabe.</translation>
    </message>
    <message>
        <source>Write the sound blocks of a damaged archive, and say what is lost. The exit status is 1 if anything is.</source>
        <translation>Die intakten Blöcke eines beschädigten Archivs schreiben und melden, was verloren ist. Bei Verlusten ist der Exit-Status 1.</translation>
    </message>
    <message>
        <source>Get the original back</source>
        <translation>Das Original wiederherstellen</translation>
    </message>
    <message>
        <source>Search it with another tool</source>
        <translation>Mit einem anderen Werkzeug durchsuchen</translation>
    </message>
    <message>
        <source>unpack takes one archive.</source>
        <translation>unpack erwartet genau ein Archiv.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Wird entpackt</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1 kann nicht entpackt werden: %2</translation>
    </message>
    <message>
        <source>Get the original bytes back from an archive.</source>
        <translation>Die ursprünglichen Bytes aus einem Archiv wiederherstellen.</translation>
    </message>
    <message>
        <source>Shows the kinds of event in a log, which are rare, and what changed.
For scripts and terminals there is thresh.</source>
        <translation>Zeigt, welche Arten von Ereignissen ein Log enthält, welche selten sind und was sich geändert hat.
Für Skripte und Terminals gibt es thresh.</translation>
    </message>
    <message>
        <source>Open the built-in sample.</source>
        <translation>Das eingebaute Beispiel öffnen.</translation>
    </message>
    <message>
        <source>The most events in one INSERT. Default: 20000.</source>
        <translation>Die Höchstzahl an Ereignissen in einem INSERT. Standard: 20000.</translation>
    </message>
    <message>
        <source>Refuse to cluster if it would take more steps. 0 is no limit. Default: 300000000000, 5 to 15 minutes.</source>
        <translation>Das Clustern ablehnen, wenn es mehr Schritte bräuchte. 0 heißt ohne Limit. Standard: 300000000000, 5 bis 15 Minuten.</translation>
    </message>
    <message>
        <source>Comparing these %1 shapes would take about %2 steps, and the limit is %3.</source>
        <translation>Der Vergleich dieser %1 Formen bräuchte etwa %2 Schritte, und das Limit ist %3.</translation>
    </message>
    <message>
        <source>With --threshold %1 it is within the limit.</source>
        <translation>Mit --threshold %1 bleibt er im Limit.</translation>
    </message>
    <message>
        <source>With --max-steps 0 there is no limit.</source>
        <translation>Mit --max-steps 0 gibt es kein Limit.</translation>
    </message>
    <message>
        <source>The cap on clusters, %1, was reached. Events with label 0, which fit none: %2.</source>
        <translation>Das Cluster-Limit von %1 wurde erreicht. Ereignisse mit Label 0, die in keinen Cluster passen: %2.</translation>
    </message>
    <message>
        <source>It takes a whole number of at least %1, not &quot;%2&quot;.</source>
        <translation>Erwartet wird eine ganze Zahl von mindestens %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The line pattern is not a valid regular expression: %1.</source>
        <translation>Das Zeilenmuster ist kein gültiger regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>%1 is gone. It will be followed if it comes back.</source>
        <translation>%1 ist verschwunden. Kommt die Datei zurück, wird sie weiter verfolgt.</translation>
    </message>
    <message>
        <source>Muted events that are hidden: %1, up to the level %2.</source>
        <translation>Ausgeblendete stummgeschaltete Ereignisse: %1, bis zur Stufe %2.</translation>
    </message>
    <message>
        <source>The archive&apos;s signature is damaged.</source>
        <translation>Die Signatur des Archivs ist beschädigt.</translation>
    </message>
    <message>
        <source>It answered with the HTTP status 400. Check that the port is for HTTP.</source>
        <translation>Der Server antwortete mit dem HTTP-Status 400. Prüfen Sie, ob der Port für HTTP ist.</translation>
    </message>
    <message>
        <source>The table %1 has a column Service. Give the --by that its schema was made with.</source>
        <translation>Die Tabelle %1 hat eine Spalte Service. Geben Sie das --by an, mit dem ihr Schema erstellt wurde.</translation>
    </message>
    <message>
        <source>%1 has more rows than this checkpoint accounts for, so the load may have been resumed before. If others wrote those rows, resume with %2.</source>
        <translation>%1 hat mehr Zeilen, als dieser Checkpoint erklärt; das Laden wurde vielleicht schon einmal fortgesetzt. Stammen die Zeilen von anderen, setzen Sie mit %2 fort.</translation>
    </message>
    <message>
        <source>The checkpoint is of other events or another table. Resume with the files and options of the interrupted load.</source>
        <translation>Der Checkpoint gehört zu anderen Ereignissen oder einer anderen Tabelle. Setzen Sie mit den Dateien und Optionen des unterbrochenen Ladens fort.</translation>
    </message>
    <message numerus="yes">
        <source>%n sampled event(s) spell their time in a way that the SQL does not read. Such lines are stored with a Time in 1970.</source>
        <translation>
            <numerusform>%n Ereignis der Stichprobe schreibt seine Zeit so, dass das SQL sie nicht liest. Solche Zeilen werden mit einer Time im Jahr 1970 gespeichert.</numerusform>
            <numerusform>%n Ereignisse der Stichprobe schreiben ihre Zeit so, dass das SQL sie nicht liest. Solche Zeilen werden mit einer Time im Jahr 1970 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --clickhouse, the options for reading files do not apply.</source>
        <translation>Mit --clickhouse gelten die Optionen zum Lesen von Dateien nicht.</translation>
    </message>
    <message>
        <source>If the file is compressed, pipe the log inside it to thresh pack instead.</source>
        <translation>Ist die Datei komprimiert, leiten Sie stattdessen das Log darin an thresh pack.</translation>
    </message>
    <message>
        <source>Cannot unpack %1: No block is sound.</source>
        <translation>%1 kann nicht entpackt werden: Kein Block ist unversehrt.</translation>
    </message>
    <message>
        <source>The file goes on after the archive&apos;s end, and that part was left out.</source>
        <translation>Die Datei geht nach dem Ende des Archivs weiter; dieser Teil wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The rate of failures rose by a factor of %1.</source>
        <translation>Die Rate der Fehlschläge stieg um den Faktor %1.</translation>
    </message>
    <message>
        <source>The rate of failures fell by a factor of %1.</source>
        <translation>Die Rate der Fehlschläge sank um den Faktor %1.</translation>
    </message>
    <message>
        <source>The total of events per hour rose by a factor of %1.</source>
        <translation>Die Gesamtzahl der Ereignisse pro Stunde stieg um den Faktor %1.</translation>
    </message>
    <message>
        <source>The total of events per hour fell by a factor of %1.</source>
        <translation>Die Gesamtzahl der Ereignisse pro Stunde sank um den Faktor %1.</translation>
    </message>
    <message>
        <source>The total of events rose by a factor of %1.</source>
        <translation>Die Gesamtzahl der Ereignisse stieg um den Faktor %1.</translation>
    </message>
    <message>
        <source>The total of events fell by a factor of %1.</source>
        <translation>Die Gesamtzahl der Ereignisse sank um den Faktor %1.</translation>
    </message>
    <message>
        <source>More than %L1 events hold this value. Search for it instead.</source>
        <translation>Mehr als %L1 Ereignisse enthalten diesen Wert. Suchen Sie stattdessen danach.</translation>
    </message>
    <message>
        <source>Logged as fatal.</source>
        <translation>Als fatal protokolliert.</translation>
    </message>
    <message>
        <source>Says %1.</source>
        <translation>Enthält %1.</translation>
    </message>
    <message>
        <source>Reports a failure.</source>
        <translation>Meldet einen Fehlschlag.</translation>
    </message>
    <message>
        <source>Reports trouble.</source>
        <translation>Meldet ein Problem.</translation>
    </message>
    <message>
        <source>Reports a failed exit.</source>
        <translation>Meldet ein Ende mit Fehler.</translation>
    </message>
    <message>
        <source>Counts failures.</source>
        <translation>Zählt Fehlschläge.</translation>
    </message>
    <message>
        <source>Follows the failure on line %1.</source>
        <translation>Folgt auf den Fehlschlag in Zeile %1.</translation>
    </message>
    <message>
        <source>Before the failed exit on line %1.</source>
        <translation>Vor dem Ende mit Fehler in Zeile %1.</translation>
    </message>
    <message>
        <source>Near the end.</source>
        <translation>Kurz vor dem Ende.</translation>
    </message>
    <message>
        <source>Like %1 other events, but with %2.</source>
        <translation>Wie %1 andere Ereignisse, aber mit %2.</translation>
    </message>
    <message>
        <source>Like %1 other events, but without %2.</source>
        <translation>Wie %1 andere Ereignisse, aber ohne %2.</translation>
    </message>
    <message>
        <source>Like %1 other events, but it went worse.</source>
        <translation>Wie %1 andere Ereignisse, aber mit schlechterem Ausgang.</translation>
    </message>
    <message>
        <source>Like %1 other events, but it went better.</source>
        <translation>Wie %1 andere Ereignisse, aber mit besserem Ausgang.</translation>
    </message>
    <message>
        <source>Common for another value of %1.</source>
        <translation>Häufig bei einem anderen Wert von %1.</translation>
    </message>
    <message>
        <source>Like %1 other events, but arranged otherwise.</source>
        <translation>Wie %1 andere Ereignisse, aber anders angeordnet.</translation>
    </message>
    <message>
        <source>Rare words: %1.</source>
        <translation>Seltene Wörter: %1.</translation>
    </message>
    <message>
        <source>Unlike anything common.</source>
        <translation>Ähnelt nichts Häufigem.</translation>
    </message>
    <message>
        <source>Points to %1:%2.</source>
        <translation>Verweist auf %1:%2.</translation>
    </message>
    <message>
        <source>In red.</source>
        <translation>In Rot.</translation>
    </message>
    <message>
        <source>In a one-off run.</source>
        <translation>In einer einmaligen Folge.</translation>
    </message>
    <message>
        <source>“%1” saves the sound blocks.</source>
        <translation>„%1“ rettet die intakten Blöcke.</translation>
    </message>
    <message>
        <source>The user&apos;s profile drops rows from every answer, as the setting offset does. Use a profile that does not.</source>
        <translation>Das Profil des Benutzers lässt in jeder Antwort Zeilen weg, wie es die Einstellung offset tut. Verwenden Sie ein Profil, das dies nicht tut.</translation>
    </message>
    <message numerus="yes">
        <source>It cut the answer short after %n row(s). Remove the setting limit from the user&apos;s profile, or select fewer rows with an SQL condition.</source>
        <translation>
            <numerusform>Der Server hat die Antwort nach %n Zeile abgeschnitten. Entfernen Sie die Einstellung limit aus dem Profil des Benutzers oder wählen Sie mit einer SQL-Bedingung weniger Zeilen aus.</numerusform>
            <numerusform>Der Server hat die Antwort nach %n Zeilen abgeschnitten. Entfernen Sie die Einstellung limit aus dem Profil des Benutzers oder wählen Sie mit einer SQL-Bedingung weniger Zeilen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The user&apos;s profile has %1, so an answer may lack rows without saying so. Remove that setting, or give the user readonly = 2.</source>
        <translation>Das Profil des Benutzers enthält %1, daher können in einer Antwort unbemerkt Zeilen fehlen. Entfernen Sie diese Einstellung oder geben Sie dem Benutzer readonly = 2.</translation>
    </message>
    <message>
        <source>A user name cannot hold a colon. Type the password when asked, or set CLICKHOUSE_PASSWORD.</source>
        <translation>Ein Benutzername darf keinen Doppelpunkt enthalten. Geben Sie das Passwort auf Nachfrage ein oder setzen Sie CLICKHOUSE_PASSWORD.</translation>
    </message>
    <message>
        <source>The password would go to %1 unencrypted. Use an https:// address.</source>
        <translation>Das Passwort ginge unverschlüsselt an %1. Verwenden Sie eine Adresse mit https://.</translation>
    </message>
    <message>
        <source>%1 allows it all the same.</source>
        <translation>%1 erlaubt es trotzdem.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with the values of “%2”. They must be numbers, with a unit of the same kind or with none.</source>
        <translation>%1 lässt sich nicht mit den Werten von „%2“ vergleichen. Sie müssen Zahlen sein, mit einer Einheit derselben Art oder ohne Einheit.</translation>
    </message>
    <message>
        <source>To bound the time, name the table&apos;s column of times.</source>
        <translation>Um die Zeit einzugrenzen, geben Sie die Zeitspalte der Tabelle an.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 values. Search it with = or with a regex, as in ~/^api-/.</source>
        <translation>„%1“ hat mehr als %2 Werte. Suchen Sie darin mit = oder mit einem Regex, etwa ~/^api-/.</translation>
    </message>
    <message>
        <source>The table %1 has more than the limit of %2 shapes. Select fewer rows with an SQL condition, or mask more.</source>
        <translation>Die Tabelle %1 überschreitet das Limit von %2 Formen. Wählen Sie mit einer SQL-Bedingung weniger Zeilen aus oder maskieren Sie mehr.</translation>
    </message>
    <message>
        <source>%1 raises the limit.</source>
        <translation>%1 erhöht das Limit.</translation>
    </message>
    <message>
        <source>To count over time, name the table&apos;s column of times.</source>
        <translation>Um im Zeitverlauf zu zählen, geben Sie die Zeitspalte der Tabelle an.</translation>
    </message>
    <message>
        <source>The server is still working on the last batch. Resume again when it has finished.</source>
        <translation>Der Server verarbeitet noch den letzten Stapel. Setzen Sie erneut fort, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>No event has a time, and the column %1 cannot be NULL. Leave out --time-column, or make the column Nullable.</source>
        <translation>Kein Ereignis hat eine Zeit, und die Spalte %1 darf nicht NULL sein. Lassen Sie --time-column weg oder machen Sie die Spalte Nullable.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Internal error of an unknown kind.</source>
        <translation>Interner Fehler unbekannter Art.</translation>
    </message>
    <message>
        <source>%1, from line %2: %3</source>
        <translation>%1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or replace it with --force.</source>
        <translation>%1 gibt es bereits. Wählen Sie einen anderen Namen oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of up to 100 years, such as +90s or -1h30m.</source>
        <translation>„%1“ ist keine Dauer von bis zu 100 Jahren wie +90s oder -1h30m.</translation>
    </message>
    <message>
        <source>There would be more rows than the limit of %L1. Group by fields with fewer values, or by longer stretches of time.</source>
        <translation>Das Limit von %L1 Zeilen würde überschritten. Gruppieren Sie nach Feldern mit weniger Werten oder nach längeren Zeitabschnitten.</translation>
    </message>
    <message>
        <source>No value of “%1” is exactly “%2”.</source>
        <translation>Kein Wert von „%1“ ist genau „%2“.</translation>
    </message>
    <message>
        <source>OR has no term after it, so it is searched for as text.</source>
        <translation>Auf OR folgt kein Begriff, daher wird es als Text gesucht.</translation>
    </message>
    <message>
        <source>“%1” is no address range. Write a whole address, a slash, and at most 32 bits, or 128 for IPv6: 10.2.0.0/16.</source>
        <translation>„%1“ ist kein Adressbereich. Schreiben Sie eine vollständige Adresse, einen Schrägstrich und höchstens 32 Bit, bei IPv6 128: 10.2.0.0/16.</translation>
    </message>
    <message>
        <source>“=” compares the exact text. A list or a pattern is written “%1”, but no value fits that either.</source>
        <translation>„=“ vergleicht den genauen Text. Eine Liste oder ein Muster schreibt man „%1“, aber auch dazu passt kein Wert.</translation>
    </message>
    <message>
        <source>A parenthesis has no partner, so it is searched for as text.</source>
        <translation>Einer Klammer fehlt das Gegenstück, daher wird sie als Text gesucht.</translation>
    </message>
    <message>
        <source>In ClickHouse, the fields are the columns, the keys of maps, and the key=value pairs in the message.</source>
        <translation>In ClickHouse sind die Felder die Spalten, die Schlüssel von Maps und die Paare key=value in der Meldung.</translation>
    </message>
    <message>
        <source>What looks like syntax here is searched for as text.</source>
        <translation>Was hier wie Syntax aussieht, wird als Text gesucht.</translation>
    </message>
    <message>
        <source>No event seems to have the field “%1”. Nearest: %2.</source>
        <translation>Anscheinend hat kein Ereignis das Feld „%1“. Am ähnlichsten: %2.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The pattern is too long.</source>
        <translation>Das Muster ist zu lang.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with values such as “%2”, and does not hold for them. Write it with a unit of their kind, or with none if they have none.</source>
        <translation>%1 lässt sich nicht mit Werten wie „%2“ vergleichen und trifft auf sie nicht zu. Geben Sie eine Einheit ihrer Art an, oder keine, wenn sie keine haben.</translation>
    </message>
    <message>
        <source>%1 cannot be compared, as no value of “%2” is a number.</source>
        <translation>%1 lässt sich nicht vergleichen, da kein Wert von „%2“ eine Zahl ist.</translation>
    </message>
    <message>
        <source>Parentheses can be nested %1 deep.</source>
        <translation>Klammern lassen sich höchstens %1 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>The line pattern matches none of the first lines, so they are read as plain text.</source>
        <translation>Das Zeilenmuster passt auf keine der ersten Zeilen, daher werden sie als einfacher Text gelesen.</translation>
    </message>
    <message>
        <source>Correct %1.</source>
        <translation>Korrigieren Sie %1.</translation>
    </message>
    <message>
        <source>Several layouts in a container log</source>
        <translation>Mehrere Formate in einem Container-Log</translation>
    </message>
    <message>
        <source>A JSON record is nested deeper than the limit of %1 levels.</source>
        <translation>Ein JSON-Datensatz ist tiefer verschachtelt als das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 reads it as text.</source>
        <translation>%1 liest ihn als Text.</translation>
    </message>
    <message>
        <source>Journal export</source>
        <translation>Journal-Export</translation>
    </message>
    <message>
        <source>Records of one key to a line</source>
        <translation>Datensätze mit einem Schlüssel je Zeile</translation>
    </message>
    <message>
        <source>Table separated by blanks</source>
        <translation>Durch Leerzeichen getrennte Tabelle</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>Configuration Manager log</source>
        <translation>Configuration-Manager-Log</translation>
    </message>
    <message>
        <source>Some times have no zone, and are taken as UTC.</source>
        <translation>Manche Zeiten haben keine Zone und gelten als UTC.</translation>
    </message>
    <message>
        <source>%1 gives another zone.</source>
        <translation>%1 legt eine andere Zone fest.</translation>
    </message>
    <message>
        <source>Dates are read with the month first, so the first is %1.</source>
        <translation>Datumsangaben werden mit dem Monat zuerst gelesen, die erste ist also %1.</translation>
    </message>
    <message>
        <source>Dates are read with the day before the month, so the first is %1.</source>
        <translation>Datumsangaben werden mit dem Tag vor dem Monat gelesen, die erste ist also %1.</translation>
    </message>
    <message>
        <source>Dates are read as year, month and day, so the first is %1.</source>
        <translation>Datumsangaben werden als Jahr, Monat und Tag gelesen, die erste ist also %1.</translation>
    </message>
    <message>
        <source>%1 changes that.</source>
        <translation>%1 ändert das.</translation>
    </message>
    <message>
        <source>Some dates are possible only with day and month the other way round, and are read so, such as %1.</source>
        <translation>Manche Datumsangaben sind nur mit vertauschtem Tag und Monat möglich und werden so gelesen, etwa %1.</translation>
    </message>
    <message>
        <source>The dates have no year, so the first is taken to be in %1.</source>
        <translation>Die Datumsangaben haben kein Jahr, daher wird für die erste %1 angenommen.</translation>
    </message>
    <message>
        <source>%1 gives another year.</source>
        <translation>%1 legt ein anderes Jahr fest.</translation>
    </message>
    <message>
        <source>The times have no date and cover more than a day. All are put into the last 24 hours of the log.</source>
        <translation>Die Zeiten haben kein Datum und umfassen mehr als einen Tag. Alle werden in die letzten 24 Stunden des Logs gelegt.</translation>
    </message>
    <message>
        <source>The time zone “%1” is unknown.</source>
        <translation>Die Zeitzone „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Give %1 a name such as Europe/Paris, or an offset such as +02:00.</source>
        <translation>Geben Sie bei %1 einen Namen wie Europe/Paris oder einen Versatz wie +02:00 an.</translation>
    </message>
    <message>
        <source>The year must be between 1900 and 2999.</source>
        <translation>Das Jahr muss zwischen 1900 und 2999 liegen.</translation>
    </message>
    <message>
        <source>Slow events (%1) rose</source>
        <translation>Langsame Ereignisse (%1) nahmen zu</translation>
    </message>
    <message>
        <source>%1 fell silent</source>
        <translation>%1 verstummte</translation>
    </message>
    <message>
        <source>The log fell silent</source>
        <translation>Das Log verstummte</translation>
    </message>
    <message>
        <source>“%1” stopped</source>
        <translation>„%1“ blieb aus</translation>
    </message>
    <message>
        <source>Errors rose</source>
        <translation>Fehler nahmen zu</translation>
    </message>
    <message>
        <source>Warnings rose</source>
        <translation>Warnungen nahmen zu</translation>
    </message>
    <message>
        <source>“%1” appeared</source>
        <translation>„%1“ trat neu auf</translation>
    </message>
    <message>
        <source>“%1” rose</source>
        <translation>„%1“ nahm zu</translation>
    </message>
    <message>
        <source>%1 (%2, usually none)</source>
        <translation>%1 (%2, sonst keine)</translation>
    </message>
    <message>
        <source>%1 (%2, usually %3)</source>
        <translation>%1 (%2, sonst %3)</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source> and where </source>
        <translation> und bei </translation>
    </message>
    <message>
        <source>%1, led by “%2”</source>
        <translation>%1, vor allem „%2“</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, zugleich: %2</translation>
    </message>
    <message>
        <source>%1, after “%2”</source>
        <translation>%1, nach „%2“</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not start as such files do.</source>
        <translation>%1 ist beschädigt: Die Datei beginnt nicht so, wie solche Dateien beginnen.</translation>
    </message>
    <message>
        <source>The tar data is cut off: its end mark is missing.</source>
        <translation>Die tar-Daten sind unvollständig: Die Endmarke fehlt.</translation>
    </message>
    <message>
        <source>The zip data is cut off: its list of files is missing.</source>
        <translation>Die zip-Daten sind unvollständig: Die Dateiliste fehlt.</translation>
    </message>
    <message>
        <source>The zip data is damaged: it lists %1 entries, and %2 were found.</source>
        <translation>Die zip-Daten sind beschädigt: Sie nennen %1 Einträge, gefunden wurden %2.</translation>
    </message>
    <message>
        <source>%1 shrank or was rewritten while it was read. If it was rotated, read the rotated copy too.</source>
        <translation>%1 wurde während des Lesens gekürzt oder überschrieben. Falls die Datei rotiert wurde, lesen Sie auch die rotierte Kopie.</translation>
    </message>
    <message>
        <source>What could be unpacked was read, and may have errors.</source>
        <translation>Was sich entpacken ließ, wurde gelesen und kann Fehler enthalten.</translation>
    </message>
    <message>
        <source>Any files after it were not read.</source>
        <translation>Etwaige Dateien danach wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>It was packed with a dictionary. Unpack it with zstd -D first.</source>
        <translation>Die Datei wurde mit einem Wörterbuch gepackt. Entpacken Sie sie zuerst mit zstd -D.</translation>
    </message>
    <message>
        <source>The times have no zone, unlike those of other files, and are taken as UTC.</source>
        <translation>Die Zeiten haben anders als die anderer Dateien keine Zone und gelten als UTC.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) with bytes that are not UTF-8 text.</source>
        <translation>
            <numerusform>%n Ereignis mit Bytes, die kein UTF-8-Text sind.</numerusform>
            <numerusform>%n Ereignisse mit Bytes, die kein UTF-8-Text sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the file is in another encoding, name it with %1.</source>
        <translation>Hat die Datei eine andere Kodierung, geben Sie diese mit %1 an.</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) that do not fit the format, kept as text.</source>
        <translation>
            <numerusform>%n Datensatz passt nicht zum Format und bleibt als Text erhalten.</numerusform>
            <numerusform>%n Datensätze passen nicht zum Format und bleiben als Text erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header line(s), not counted as events.</source>
        <translation>
            <numerusform>%n Kopfzeile, nicht als Ereignis gezählt.</numerusform>
            <numerusform>%n Kopfzeilen, nicht als Ereignisse gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout changes to “%1”.</source>
        <translation>Das Format wechselt zu „%1“.</translation>
    </message>
    <message>
        <source>The layout has changed too often, so this one is kept for the rest.</source>
        <translation>Das Format hat zu oft gewechselt, daher gilt dieses für den Rest.</translation>
    </message>
    <message>
        <source>No file&apos;s name matches “%1”, so its time zone or clock offset is not used.</source>
        <translation>Kein Dateiname passt zu „%1“, daher wird die Zeitzone oder der Uhrenversatz dafür nicht verwendet.</translation>
    </message>
    <message>
        <source>The nearest names are: %1.</source>
        <translation>Die ähnlichsten Namen sind: %1.</translation>
    </message>
    <message>
        <source>The fields include: %1.</source>
        <translation>Zu den Feldern gehören: %1.</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Die Felder sind: %1.</translation>
    </message>
    <message>
        <source>No event has the field “%1”. %2</source>
        <translation>Kein Ereignis hat das Feld „%1“. %2</translation>
    </message>
    <message>
        <source>The last line has no end yet, and counts as it stands.</source>
        <translation>Die letzte Zeile ist noch nicht abgeschlossen und zählt so, wie sie ist.</translation>
    </message>
    <message>
        <source>An event is longer than the limit of %1 MiB.</source>
        <translation>Ein Ereignis überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>If it is many lines, read them apart with %1.</source>
        <translation>Besteht es aus vielen Zeilen, lesen Sie diese mit %1 einzeln.</translation>
    </message>
    <message>
        <source>it has no filter by a slot&apos;s value</source>
        <translation>er kann nicht nach dem Wert eines Platzhalters filtern</translation>
    </message>
    <message>
        <source>it does not show only the chosen rows</source>
        <translation>er zeigt nicht nur die gewählten Zeilen</translation>
    </message>
    <message>
        <source>it reads the whole log, and the window has read a part</source>
        <translation>er liest das ganze Log, das Fenster aber nur einen Teil</translation>
    </message>
    <message>
        <source>it needs the same standard input</source>
        <translation>er braucht dieselbe Standardeingabe</translation>
    </message>
    <message>
        <source>it does not sort by %1</source>
        <translation>er sortiert nicht nach %1</translation>
    </message>
    <message>
        <source>it has no range of lines</source>
        <translation>er kennt keinen Zeilenbereich</translation>
    </message>
    <message numerus="yes">
        <source>%Ln template(s)</source>
        <translation>
            <numerusform>%Ln Vorlage</numerusform>
            <numerusform>%Ln Vorlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln Cluster</numerusform>
            <numerusform>%Ln Cluster</numerusform>
        </translation>
    </message>
    <message>
        <source>Template %1</source>
        <translation>Vorlage %1</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>%1, in the baseline</source>
        <translation>%1, in der Referenz</translation>
    </message>
    <message>
        <source>%1, outside the range</source>
        <translation>%1, außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>The log beside its baseline</source>
        <translation>Das Log neben seiner Referenz</translation>
    </message>
    <message>
        <source>Only a part of the log has been read.</source>
        <translation>Nur ein Teil des Logs wurde gelesen.</translation>
    </message>
    <message>
        <source>Some of the logs could not be read.</source>
        <translation>Einige der Logs konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The filters leave some events out.</source>
        <translation>Die Filter lassen manche Ereignisse aus.</translation>
    </message>
    <message>
        <source>Muted events are left out: %L1.</source>
        <translation>Ausgelassene stummgeschaltete Ereignisse: %L1.</translation>
    </message>
    <message>
        <source>Events without the grouped field are left out: %L1.</source>
        <translation>Ausgelassene Ereignisse ohne das gruppierte Feld: %L1.</translation>
    </message>
    <message>
        <source>That is too few to tell whether their rates differ.</source>
        <translation>Das sind zu wenige, um zu erkennen, ob sich ihre Raten unterscheiden.</translation>
    </message>
    <message>
        <source>Failures are more frequent, though that may be chance.</source>
        <translation>Fehlschläge sind häufiger, was aber Zufall sein kann.</translation>
    </message>
    <message>
        <source>Events compared: %L1 with %L2.</source>
        <translation>Verglichene Ereignisse: %L1 mit %L2.</translation>
    </message>
    <message>
        <source>Failures, all of known kinds: %L1 against %L2.</source>
        <translation>Fehlschläge, alle von bekannter Art: %L1 gegenüber %L2.</translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation>Nichts hat sich geändert</translation>
    </message>
    <message>
        <source>No kind of event stands out</source>
        <translation>Keine Art von Ereignis fällt auf</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Nothing to explain</source>
        <translation>Nichts zu erklären</translation>
    </message>
    <message>
        <source>No event is in the focus.</source>
        <translation>Kein Ereignis liegt im Fokus.</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Every event is in the focus.</source>
        <translation>Alle Ereignisse liegen im Fokus.</translation>
    </message>
    <message>
        <source>Nothing sets these apart</source>
        <translation>Nichts unterscheidet diese von den übrigen</translation>
    </message>
    <message>
        <source>The rows show where such events rose, against their rate at other times.</source>
        <translation>Die Zeilen zeigen, wo solche Ereignisse gegenüber ihrer Rate zu anderen Zeiten zunahmen.</translation>
    </message>
    <message>
        <source>Events that lack the fields of the focus are not compared: %L1.</source>
        <translation>Nicht verglichene Ereignisse, denen die Felder des Fokus fehlen: %L1.</translation>
    </message>
    <message>
        <source>Fields that only restate the focus are left out: %1.</source>
        <translation>Felder, die den Fokus nur wiederholen, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The focus has too many fields. Only the most widespread are compared.</source>
        <translation>Der Fokus hat zu viele Felder. Nur die am weitesten verbreiteten werden verglichen.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Share of selected</source>
        <translation>Anteil an der Auswahl</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Übrige</translation>
    </message>
    <message>
        <source>The comparable events that are not selected.</source>
        <translation>Die vergleichbaren Ereignisse, die nicht ausgewählt sind.</translation>
    </message>
    <message>
        <source>Share of others</source>
        <translation>Anteil an den übrigen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Only the first %L1 fields of the log are listed.</source>
        <translation>Nur die ersten %L1 Felder des Logs werden aufgeführt.</translation>
    </message>
    <message>
        <source>The field has about %L1 values, which are too many to list. These are a part, with the frequent ones, and a count may be too low.</source>
        <translation>Das Feld hat etwa %L1 Werte, zu viele, um alle aufzuführen. Dies ist ein Teil, der die häufigen enthält; eine Anzahl kann zu niedrig sein.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>How many of the row&apos;s events have its level, if not all do; or that their words or status say worse than their level.</source>
        <translation>Wie viele Ereignisse der Zeile deren Stufe haben, wenn es nicht alle sind; oder dass ihre Wörter oder ihr Status Schlimmeres besagen als ihre Stufe.</translation>
    </message>
    <message>
        <source>Too few events to find incidents</source>
        <translation>Zu wenige Ereignisse, um Vorfälle zu finden</translation>
    </message>
    <message>
        <source>It takes %L1 to tell what is usual.</source>
        <translation>Es braucht %L1, um zu erkennen, was üblich ist.</translation>
    </message>
    <message>
        <source>Nothing rose, appeared or stopped in %L1 events. A fault that lasts from the first to the last would not show.</source>
        <translation>In %L1 Ereignissen nahm nichts zu, trat nichts neu auf und blieb nichts aus. Eine Störung, die vom ersten bis zum letzten anhält, fiele nicht auf.</translation>
    </message>
    <message>
        <source>No incident</source>
        <translation>Kein Vorfall</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Symptom</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Lesser incidents that are not listed: %L1.</source>
        <translation>Nicht aufgeführte kleinere Vorfälle: %L1.</translation>
    </message>
    <message>
        <source>Events whose time is missing or far off are left out: %L1.</source>
        <translation>Ausgelassene Ereignisse, deren Zeit fehlt oder weit abliegt: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident(s)</source>
        <translation>
            <numerusform>%Ln Vorfall</numerusform>
            <numerusform>%Ln Vorfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>The %1 of %2 among the row&apos;s events.</source>
        <translation>Das %1 von %2 unter den Ereignissen der Zeile.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Where there are too many distinct numbers, percentiles are within 1%.</source>
        <translation>Bei zu vielen verschiedenen Zahlen sind die Perzentile auf 1&#xa0;% genau.</translation>
    </message>
    <message>
        <source>The field “%1” has the type %2, and only numbers, durations and sizes can be summed up.</source>
        <translation>Das Feld „%1“ hat den Typ %2; zusammenfassen lassen sich nur Zahlen, Dauern und Größen.</translation>
    </message>
    <message>
        <source>Events that failed, in larger groups: %L1.</source>
        <translation>Fehlgeschlagene Ereignisse in größeren Gruppen: %L1.</translation>
    </message>
    <message>
        <source>The rest of the log was not looked at.</source>
        <translation>Der Rest des Logs wurde nicht untersucht.</translation>
    </message>
    <message>
        <source>Events looked at: %L1. The smallest of their groups has %L2.</source>
        <translation>Untersuchte Ereignisse: %L1. Die kleinste ihrer Gruppen hat %L2.</translation>
    </message>
    <message>
        <source>No group is this rare</source>
        <translation>Keine Gruppe ist so selten</translation>
    </message>
    <message>
        <source>A one-off run from line %1 of %2.</source>
        <translation>Eine einmalige Folge ab Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>A one-off run from line %1.</source>
        <translation>Eine einmalige Folge ab Zeile %1.</translation>
    </message>
    <message>
        <source>%L1 rows, starting with: %2</source>
        <translation>%L1 Zeilen, beginnend mit: %2</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Values of “%1” that do not have its type, %2, and are in no figure but the count: %L3.</source>
        <translation>Werte von „%1“, die nicht den Typ des Felds (%2) haben und nur in die Anzahl eingehen: %L3.</translation>
    </message>
    <message>
        <source>None of these events has the field “%1”.</source>
        <translation>Keines dieser Ereignisse hat das Feld „%1“.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>The log&apos;s events were counted, but not kept.</source>
        <translation>Die Ereignisse des Logs wurden gezählt, aber nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>To filter a table by its text, open it with an SQL condition.</source>
        <translation>Um eine Tabelle nach ihrem Text zu filtern, öffnen Sie sie mit einer SQL-Bedingung.</translation>
    </message>
    <message>
        <source>A table gives a row for each group, not for each event.</source>
        <translation>Eine Tabelle liefert eine Zeile je Gruppe, nicht je Ereignis.</translation>
    </message>
    <message>
        <source>The settings for reading files do not apply to a table.</source>
        <translation>Die Einstellungen zum Lesen von Dateien gelten nicht für eine Tabelle.</translation>
    </message>
    <message>
        <source>The fields of a table are counted by its servers, which cannot apply mutes or hidden levels.</source>
        <translation>Die Felder einer Tabelle werden von ihren Servern gezählt, die weder Stummschaltungen noch ausgeblendete Stufen berücksichtigen können.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Andere Werte</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>&amp;Open the Fold</source>
        <translation>Aufkla&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Zurü&amp;ck</translation>
    </message>
    <message>
        <source>Follow the Event&apos;s I&amp;d</source>
        <translation>&amp;ID des Ereignisses verfolgen</translation>
    </message>
    <message>
        <source>Raw Te&amp;xt</source>
        <translation>Roh&amp;text</translation>
    </message>
    <message>
        <source>Remove &amp;All Columns</source>
        <translation>Alle Spal&amp;ten entfernen</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 Quellen</translation>
    </message>
    <message>
        <source>%1 events shown, %2 folded</source>
        <translation>%1 Ereignisse angezeigt, %2 eingeklappt</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>„%1“ verfolgen</translation>
    </message>
    <message>
        <source>▸ %1 familiar events</source>
        <translation>▸ %1 bekannte Ereignisse</translation>
    </message>
    <message>
        <source>&amp;Keep the Value</source>
        <translation>Wert &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Drop the Value</source>
        <translation>Wert &amp;ausschließen</translation>
    </message>
    <message>
        <source>&amp;Copy the Value or Name</source>
        <translation>Wert oder Namen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Back to All Fields</source>
        <translation>&amp;Zurück zu allen Feldern</translation>
    </message>
    <message>
        <source>&amp;Only the Selected Rows</source>
        <translation>&amp;Nur die ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>&amp;Group by the Field</source>
        <translation>Nach dem Feld &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Stack the Timeline by the Field</source>
        <translation>Zeit&amp;leiste nach dem Feld stapeln</translation>
    </message>
    <message>
        <source>Show the Field as a Co&amp;lumn</source>
        <translation>Feld als &amp;Spalte anzeigen</translation>
    </message>
    <message>
        <source>Show the Field&apos;s &amp;Percentiles</source>
        <translation>&amp;Perzentile des Felds anzeigen</translation>
    </message>
    <message>
        <source>Most E&amp;vents First</source>
        <translation>&amp;Meiste Ereignisse zuerst</translation>
    </message>
    <message>
        <source>Most Erro&amp;rs First</source>
        <translation>Meiste Fehle&amp;r zuerst</translation>
    </message>
    <message>
        <source>&amp;Highest p99 First</source>
        <translation>&amp;Höchstes p99 zuerst</translation>
    </message>
    <message>
        <source>≈ %1 distinct</source>
        <translation>≈ %1 versch.</translation>
    </message>
    <message>
        <source>%1 distinct</source>
        <translation>%1 versch.</translation>
    </message>
    <message>
        <source>p50 ≈ %1 · p90 ≈ %2 · p99 ≈ %3</source>
        <translation>p50 ≈ %1 · p90 ≈ %2 · p99 ≈ %3</translation>
    </message>
    <message>
        <source>p50 %1 · p90 %2 · p99 %3</source>
        <translation>p50 %1 · p90 %2 · p99 %3</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 of the events that have %2</source>
        <translation>%1 der Ereignisse, die %2 haben</translation>
    </message>
    <message>
        <source>%1 of its events are errors</source>
        <translation>%1 seiner Ereignisse sind Fehler</translation>
    </message>
    <message>
        <source>Fields not shown: %1</source>
        <translation>Nicht angezeigte Felder: %1</translation>
    </message>
    <message>
        <source>The log has more fields than can be listed.</source>
        <translation>Das Log hat mehr Felder, als sich aufführen lassen.</translation>
    </message>
    <message>
        <source>No field has such a name.</source>
        <translation>Kein Feld hat einen solchen Namen.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>Am seltensten</translation>
    </message>
    <message>
        <source>None of these events has this field.</source>
        <translation>Keines dieser Ereignisse hat dieses Feld.</translation>
    </message>
    <message>
        <source>in %1 of the events</source>
        <translation>in %1 der Ereignisse</translation>
    </message>
    <message>
        <source>%1 of another type</source>
        <translation>%1 von anderem Typ</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>Dezimal</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>“Read As… → Encoding”</source>
        <translation>„Lesen als… → Kodierung“</translation>
    </message>
    <message>
        <source>“Read As… → Format → Whole lines”</source>
        <translation>„Lesen als… → Format → Ganze Zeilen“</translation>
    </message>
    <message>
        <source>“Read As… → Line pattern”</source>
        <translation>„Lesen als… → Zeilenmuster“</translation>
    </message>
    <message>
        <source>“Read As… → Year of the first event”</source>
        <translation>„Lesen als… → Jahr des ersten Ereignisses“</translation>
    </message>
    <message>
        <source>“Read As… → Dates”</source>
        <translation>„Lesen als… → Datum“</translation>
    </message>
    <message>
        <source>“Read As… → Time zone”</source>
        <translation>„Lesen als… → Zeitzone“</translation>
    </message>
    <message>
        <source>“Send the password unencrypted”</source>
        <translation>„Passwort unverschlüsselt senden“</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es bereits. Soll die Datei ersetzt werden?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Let the password go to another host over HTTP, unencrypted.</source>
        <translation>Erlauben, dass das Passwort unverschlüsselt über HTTP an einen anderen Host geht.</translation>
    </message>
    <message>
        <source>The baseline, and then the log to compare with it. Each is a file, a folder, or - for standard input. With --focus or --baseline, all are read as one log.</source>
        <translation>Die Referenz und danach das Log, das mit ihr verglichen wird. Jedes ist eine Datei, ein Ordner oder - für die Standardeingabe. Mit --focus oder --baseline werden alle als ein Log gelesen.</translation>
    </message>
    <message>
        <source>Compare the events that this search finds with the rest of the log, or with the baseline.</source>
        <translation>Die Ereignisse, die diese Suche findet, mit dem Rest des Logs oder mit der Referenz vergleichen.</translation>
    </message>
    <message>
        <source>A file or folder of the baseline. May be repeated.</source>
        <translation>Eine Datei oder ein Ordner der Referenz. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>What sets five minutes apart from the rest</source>
        <translation>Was fünf Minuten vom Rest unterscheidet</translation>
    </message>
    <message>
        <source>diff takes a baseline and a log, or a log and --focus, but was given: %1</source>
        <translation>diff erwartet eine Referenz und ein Log oder ein Log und --focus, erhielt aber: %1</translation>
    </message>
    <message>
        <source>The events to explain, as a search. Required.</source>
        <translation>Die zu erklärenden Ereignisse, als Suche. Erforderlich.</translation>
    </message>
    <message>
        <source>What the failures have in common</source>
        <translation>Was die Fehlschläge gemeinsam haben</translation>
    </message>
    <message>
        <source>Where they rose in five minutes</source>
        <translation>Wo sie in fünf Minuten zunahmen</translation>
    </message>
    <message>
        <source>explain needs the events to explain, as in --focus &apos;level&gt;=error&apos;. To have them found, use incidents.</source>
        <translation>explain braucht die zu erklärenden Ereignisse, etwa --focus &apos;level&gt;=error&apos;. Um sie finden zu lassen, verwenden Sie incidents.</translation>
    </message>
    <message>
        <source>Find what sets some events apart from the others.</source>
        <translation>Finden, was manche Ereignisse von den übrigen unterscheidet.</translation>
    </message>
    <message>
        <source>A row for each value of this field instead, the commonest first.</source>
        <translation>Stattdessen eine Zeile je Wert dieses Felds, der häufigste zuerst.</translation>
    </message>
    <message>
        <source>What can be counted and searched in a log</source>
        <translation>Was sich in einem Log zählen und suchen lässt</translation>
    </message>
    <message>
        <source>Which threads have the errors</source>
        <translation>In welchen Threads die Fehler auftreten</translation>
    </message>
    <message>
        <source>List the fields, or the values of one.</source>
        <translation>Die Felder oder die Werte eines Felds auflisten.</translation>
    </message>
    <message>
        <source>What went wrong, when and where</source>
        <translation>Was wann und wo schiefging</translation>
    </message>
    <message>
        <source>In order of time</source>
        <translation>In zeitlicher Reihenfolge</translation>
    </message>
    <message>
        <source>Find when something went wrong, and name its cause.</source>
        <translation>Finden, wann etwas schiefging, und die Ursache nennen.</translation>
    </message>
    <message>
        <source>Let -o replace any file but an input. Without it, only an empty file is replaced, or earlier rows by new ones.</source>
        <translation>-o darf jede Datei außer einer Eingabe ersetzen. Sonst wird nur eine leere Datei ersetzt, oder frühere Zeilen durch neue.</translation>
    </message>
    <message>
        <source>--sort orders rows of groups, not of events.</source>
        <translation>--sort ordnet Zeilen von Gruppen, nicht von Ereignissen.</translation>
    </message>
    <message>
        <source>--sort: &quot;%1&quot; is not one of %2.</source>
        <translation>--sort: „%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Add the p50, p90 and p99 of this numeric field to each row.</source>
        <translation>Jeder Zeile p50, p90 und p99 dieses Zahlenfelds hinzufügen.</translation>
    </message>
    <message>
        <source>Only groups of at most N events, the likeliest to matter first.</source>
        <translation>Nur Gruppen mit höchstens N Ereignissen, die vermutlich wichtigsten zuerst.</translation>
    </message>
    <message>
        <source>Order the rows by a column, as a click on its header does. Add :up or :down for the direction.</source>
        <translation>Die Zeilen nach einer Spalte ordnen, wie bei einem Klick auf ihren Kopf. Ein angehängtes :up oder :down bestimmt die Richtung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file&apos;s name or pattern, an equals sign and a value.</source>
        <translation>„%1“ besteht nicht aus einem Dateinamen oder Muster, einem Gleichheitszeichen und einem Wert.</translation>
    </message>
    <message>
        <source>As --timezone, for the files whose names match, as in &apos;db*.log=Asia/Tokyo&apos;. It can be repeated.</source>
        <translation>Wie --timezone, für die Dateien mit passendem Namen, etwa &apos;db*.log=Asia/Tokyo&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Add this to the times of the files whose names match, as in &apos;web2/*=-90s&apos;. It can be repeated.</source>
        <translation>Dies zu den Zeiten der Dateien mit passendem Namen addieren, etwa &apos;web2/*=-90s&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>“%1” is no duration such as 30s, 5m, 1h or 1d.</source>
        <translation>„%1“ ist keine Dauer wie 30s, 5m, 1h oder 1d.</translation>
    </message>
    <message>
        <source>A row for each value of this field. May be repeated.</source>
        <translation>Eine Zeile je Wert dieses Felds. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Add the percentiles, mean and sum of this numeric field.</source>
        <translation>Perzentile, Mittelwert und Summe dieses Zahlenfelds hinzufügen.</translation>
    </message>
    <message>
        <source>A row for each stretch of time, such as 5m.</source>
        <translation>Eine Zeile je Zeitabschnitt, etwa 5m.</translation>
    </message>
    <message>
        <source>Events of each level, minute by minute</source>
        <translation>Ereignisse jeder Stufe, Minute für Minute</translation>
    </message>
    <message>
        <source>The slowest threads first</source>
        <translation>Die langsamsten Threads zuerst</translation>
    </message>
    <message>
        <source>Count events and sum up a field, by value and over time.</source>
        <translation>Ereignisse zählen und ein Feld zusammenfassen, nach Wert und im Zeitverlauf.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>gewarnt</translation>
    </message>
    <message>
        <source>Keep the events for which every term holds: word, &quot;some words&quot;, /regex/, field=value, field!=value, status&gt;=500, level&gt;=warn, pod~api-*. A leading - negates a term. OR and parentheses join terms.</source>
        <translation>Die Ereignisse behalten, auf die jeder Begriff zutrifft: Wort, &quot;mehrere Wörter&quot;, /regex/, Feld=Wert, Feld!=Wert, status&gt;=500, level&gt;=warn, pod~api-*. Ein vorangestelltes - verneint einen Begriff. OR und Klammern verknüpfen Begriffe.</translation>
    </message>
    <message>
        <source>%1 was not found. Install it, or add its folder to PATH.</source>
        <translation>%1 wurde nicht gefunden. Installieren Sie es oder nehmen Sie seinen Ordner in PATH auf.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 konnte nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>%1 was killed, or has crashed.</source>
        <translation>%1 wurde abgebrochen oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>%1 failed with exit status %2.</source>
        <translation>%1 ist mit Exit-Status %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>ssh cannot ask questions here. Connect once in a terminal to check the host&apos;s key, and log in with a key that ssh-agent holds.</source>
        <translation>ssh kann hier nicht nachfragen. Verbinden Sie sich einmal im Terminal, um den Schlüssel des Hosts zu prüfen, und melden Sie sich mit einem Schlüssel aus ssh-agent an.</translation>
    </message>
    <message>
        <source>A name cannot start with a hyphen: %1</source>
        <translation>Ein Name darf nicht mit einem Bindestrich beginnen: %1</translation>
    </message>
    <message>
        <source>A name cannot contain blanks: %1</source>
        <translation>Ein Name darf keine Leerzeichen enthalten: %1</translation>
    </message>
    <message>
        <source>Enter the host.</source>
        <translation>Geben Sie den Host ein.</translation>
    </message>
    <message>
        <source>Write the host as web1, ann@web1 or ssh://ann@web1:2222.</source>
        <translation>Schreiben Sie den Host als web1, ann@web1 oder ssh://ann@web1:2222.</translation>
    </message>
    <message>
        <source>Enter the path of the file.</source>
        <translation>Geben Sie den Pfad der Datei ein.</translation>
    </message>
    <message>
        <source>The path cannot contain line ends or other control characters.</source>
        <translation>Der Pfad darf keine Zeilenenden oder anderen Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>Enter the pod.</source>
        <translation>Geben Sie den Pod ein.</translation>
    </message>
    <message>
        <source>Enter the container.</source>
        <translation>Geben Sie den Container ein.</translation>
    </message>
    <message>
        <source>No shell runs this command, so %1 would be passed on as it is. Put it in single quotes, or write sh -c &apos;…&apos;.</source>
        <translation>Dieser Befehl läuft ohne Shell, daher würde %1 unverändert übergeben. Setzen Sie es in einfache Anführungszeichen oder schreiben Sie sh -c &apos;…&apos;.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Enter the command.</source>
        <translation>Geben Sie den Befehl ein.</translation>
    </message>
    <message>
        <source>no level</source>
        <translation>ohne Stufe</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The event could not be read again</source>
        <translation>Das Ereignis ließ sich nicht erneut lesen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Just before</source>
        <translation>Kurz davor</translation>
    </message>
    <message>
        <source>One incident:</source>
        <translation>Ein Vorfall:</translation>
    </message>
    <message>
        <source>The worst of %L1 incidents:</source>
        <translation>Der schwerste von %L1 Vorfällen:</translation>
    </message>
    <message>
        <source>Failures: %L1. Warnings: %L2.</source>
        <translation>Fehlschläge: %L1. Warnungen: %L2.</translation>
    </message>
    <message>
        <source>By the level, the status or the words of each event.</source>
        <translation>Nach Stufe, Status oder Wortlaut jedes Ereignisses.</translation>
    </message>
    <message>
        <source>Width of a bar: %1.</source>
        <translation>Breite eines Balkens: %1.</translation>
    </message>
    <message>
        <source>Each level has a scale of its own.</source>
        <translation>Jede Stufe hat ihren eigenen Maßstab.</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Ereignis</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>Erstes Ereignis</translation>
    </message>
    <message>
        <source>Later bookmarks that are left out: %L1.</source>
        <translation>Ausgelassene spätere Lesezeichen: %L1.</translation>
    </message>
    <message>
        <source>The name %1 does not tell the report&apos;s format. End it in .html or .md.</source>
        <translation>Der Name %1 nennt das Format des Berichts nicht. Lassen Sie ihn auf .html oder .md enden.</translation>
    </message>
    <message>
        <source>Failures in the later rows</source>
        <translation>Fehlschläge in den späteren Zeilen</translation>
    </message>
    <message>
        <source>Rows that are left out: %L1 of %L2.</source>
        <translation>Ausgelassene Zeilen: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Their events: %L1.</source>
        <translation>Ihre Ereignisse: %L1.</translation>
    </message>
    <message>
        <source>Rows of failures among them: %L1.</source>
        <translation>Zeilen mit Fehlschlägen darunter: %L1.</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>Es gibt keine Zeilen.</translation>
    </message>
    <message>
        <source>Rows 1 to %L1 of %L2.</source>
        <translation>Zeilen 1 bis %L1 von %L2.</translation>
    </message>
    <message>
        <source>The trends cover: %1.</source>
        <translation>Die Verläufe umfassen: %1.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Worst level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>SQL condition</source>
        <translation>SQL-Bedingung</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Hidden levels</source>
        <translation>Ausgeblendete Stufen</translation>
    </message>
    <message>
        <source>Hidden files</source>
        <translation>Ausgeblendete Dateien</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Only these rows</source>
        <translation>Nur diese Zeilen</translation>
    </message>
    <message>
        <source>Muted events</source>
        <translation>Stummgeschaltete Ereignisse</translation>
    </message>
    <message>
        <source>it needs the same mutes</source>
        <translation>er braucht dieselben Stummschaltungen</translation>
    </message>
    <message>
        <source>This command gives all the rows:</source>
        <translation>Dieser Befehl liefert alle Zeilen:</translation>
    </message>
    <message>
        <source>The rows of this command may differ, since %1:</source>
        <translation>Die Zeilen dieses Befehls können abweichen (%1):</translation>
    </message>
    <message>
        <source>Log report:</source>
        <translation>Logbericht:</translation>
    </message>
    <message>
        <source>Events: %L1</source>
        <translation>Ereignisse: %L1</translation>
    </message>
    <message>
        <source>Events: %L1 of %L2</source>
        <translation>Ereignisse: %L1 von %L2</translation>
    </message>
    <message>
        <source>Made by Thresher on %1</source>
        <translation>Erstellt von Thresher am %1</translation>
    </message>
    <message>
        <source>Incidents are found only in files, and were not looked for.</source>
        <translation>Vorfälle werden nur in Dateien gefunden und wurden nicht gesucht.</translation>
    </message>
    <message>
        <source>Events that the filters leave out: %L1.</source>
        <translation>Von den Filtern ausgelassene Ereignisse: %L1.</translation>
    </message>
    <message>
        <source>Their worst level may be:</source>
        <translation>Ihre höchste Stufe kann sein:</translation>
    </message>
    <message>
        <source>The range and the focus limit the rows, but not the timeline or the incidents.</source>
        <translation>Bereich und Fokus begrenzen die Zeilen, aber nicht die Zeitleiste oder die Vorfälle.</translation>
    </message>
    <message>
        <source>Notices on what was assumed or passed over, under Sources: %L1.</source>
        <translation>Hinweise auf Angenommenes oder Übergangenes, unter Quellen: %L1.</translation>
    </message>
    <message>
        <source>Limits of this report</source>
        <translation>Grenzen dieses Berichts</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>ClickHouse table</source>
        <translation>ClickHouse-Tabelle</translation>
    </message>
    <message>
        <source>Output of</source>
        <translation>Ausgabe von</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>No filter is set.</source>
        <translation>Es ist kein Filter gesetzt.</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Ereignisse %1 bis %2</translation>
    </message>
    <message>
        <source>The file to write: HTML if it ends in .html, Markdown if in .md.</source>
        <translation>Die zu schreibende Datei: HTML bei der Endung .html, Markdown bei .md.</translation>
    </message>
    <message>
        <source>Let -o replace any file but an input. Without it, only an empty file is replaced, or earlier rows or a report.</source>
        <translation>-o darf jede Datei außer einer Eingabe ersetzen. Sonst werden nur eine leere Datei, frühere Zeilen oder ein Bericht ersetzt.</translation>
    </message>
    <message>
        <source>The report&apos;s heading. Default: the name of the log.</source>
        <translation>Die Überschrift des Berichts. Standard: der Name des Logs.</translation>
    </message>
    <message>
        <source>List the first N rows, and up to N later ones that are failures. Default: 100.</source>
        <translation>Die ersten N Zeilen auflisten, und bis zu N spätere mit Fehlschlägen. Standard: 100.</translation>
    </message>
    <message>
        <source>List templates in the place of clusters.</source>
        <translation>Vorlagen statt Cluster auflisten.</translation>
    </message>
    <message>
        <source>A page to attach to a ticket</source>
        <translation>Eine Seite als Anhang für ein Ticket</translation>
    </message>
    <message>
        <source>Name the report with -o, such as -o report.html.</source>
        <translation>Benennen Sie den Bericht mit -o, etwa -o report.html.</translation>
    </message>
    <message>
        <source>Write a report to hand on, as HTML or Markdown.</source>
        <translation>Einen Bericht zum Weitergeben schreiben, als HTML oder Markdown.</translation>
    </message>
    <message>
        <source>C&amp;ontext Around Events</source>
        <translation>&amp;Kontext um Ereignisse</translation>
    </message>
    <message>
        <source>No Context</source>
        <translation>Kein Kontext</translation>
    </message>
    <message>
        <source>%1 Before and After</source>
        <translation>%1 davor und danach</translation>
    </message>
    <message>
        <source>%1, and %2 of context</source>
        <translation>%1, dazu %2 als Kontext</translation>
    </message>
    <message>
        <source>Highlight “%1”</source>
        <translation>„%1“ hervorheben</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Also list the N events before and after each match in its file. A last column, role, says which rows are matches.</source>
        <translation>Auch die N Ereignisse vor und nach jedem Treffer in seiner Datei auflisten. Eine letzte Spalte, role, sagt, welche Zeilen Treffer sind.</translation>
    </message>
    <message>
        <source>What led up to each crash, and what followed</source>
        <translation>Was jedem Absturz vorausging und was folgte</translation>
    </message>
    <message>
        <source>… [bytes left out: %L1]</source>
        <translation>… [ausgelassene Bytes: %L1]</translation>
    </message>
    <message>
        <source>Further ones that are left out: %L1.</source>
        <translation>Weitere, die ausgelassen sind: %L1.</translation>
    </message>
    <message>
        <source>Wri&amp;te a Note…</source>
        <translation>No&amp;tiz schreiben…</translation>
    </message>
    <message>
        <source>&amp;Clear Bookmarks Without Notes</source>
        <translation>Lesezeichen ohne Notiz &amp;löschen</translation>
    </message>
    <message>
        <source>Note on this event</source>
        <translation>Notiz zu diesem Ereignis</translation>
    </message>
    <message>
        <source>Enter keeps it with a bookmark.</source>
        <translation>Die Eingabetaste speichert sie mit einem Lesezeichen.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Open a Workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Thresher workspaces (*.thresher)</source>
        <translation>Thresher-Arbeitsbereiche (*.thresher)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” has a wrong value</source>
        <translation>„%1“ hat einen falschen Wert</translation>
    </message>
    <message>
        <source>it has more than one of paths, a command and a table</source>
        <translation>er hat mehr als eines von Pfaden, Befehl und Tabelle</translation>
    </message>
    <message>
        <source>%1 is no workspace, or is damaged (%2). Repair it, or choose another file.</source>
        <translation>%1 ist kein Arbeitsbereich oder ist beschädigt (%2). Reparieren Sie die Datei, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>it is not a small file</source>
        <translation>es ist keine kleine Datei</translation>
    </message>
    <message>
        <source>A later release of Thresher wrote the workspace %1. Upgrade to open it.</source>
        <translation>Eine neuere Version von Thresher hat den Arbeitsbereich %1 geschrieben. Aktualisieren Sie, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>tab %1: %2</source>
        <translation>Tab %1: %2</translation>
    </message>
    <message>
        <source>Files or folders to open as one log, or a saved workspace. - is standard input.</source>
        <translation>Dateien oder Ordner, die als ein Log geöffnet werden, oder ein gespeicherter Arbeitsbereich. - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Only the archive&apos;s summary, at byte %1, is damaged or cut short.</source>
        <translation>Nur die Zusammenfassung des Archivs bei Byte %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Failures in the range: %L1. Warnings: %L2.</source>
        <translation>Fehlschläge im Bereich: %L1. Warnungen: %L2.</translation>
    </message>
    <message>
        <source>Not in this log now. This is how the event began.</source>
        <translation>Steht jetzt nicht in diesem Log. So begann das Ereignis.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Its certificate is for %1, not for %2. Put a name that it is for in the address.</source>
        <translation>Sein Zertifikat gilt für %1, nicht für %2. Verwenden Sie in der Adresse einen Namen, für den es gilt.</translation>
    </message>
    <message>
        <source>Its certificate is valid only from %1 to %2. Have it renewed, or check this computer&apos;s clock.</source>
        <translation>Sein Zertifikat gilt nur von %1 bis %2. Lassen Sie es erneuern, oder prüfen Sie die Uhr dieses Rechners.</translation>
    </message>
    <message>
        <source>Its certificate was issued by “%1”, which the CA file does not vouch for. Add the certificates of that authority to the file.</source>
        <translation>Sein Zertifikat wurde von „%1“ ausgestellt, wofür die CA-Datei nicht bürgt. Nehmen Sie die Zertifikate dieser Stelle in die Datei auf.</translation>
    </message>
    <message>
        <source>Its certificate was issued by “%1”, which this system does not trust. If you do, name that authority&apos;s certificate as the CA file.</source>
        <translation>Sein Zertifikat wurde von „%1“ ausgestellt, und dieser Stelle vertraut das System nicht. Wenn Sie ihr vertrauen, geben Sie ihr Zertifikat als CA-Datei an.</translation>
    </message>
    <message>
        <source>Its certificate is refused: %1.</source>
        <translation>Sein Zertifikat wird abgelehnt: %1.</translation>
    </message>
    <message>
        <source>The CA file %1 holds no certificate. Name one with a line such as “-----BEGIN CERTIFICATE-----”.</source>
        <translation>Die CA-Datei %1 enthält kein Zertifikat. Geben Sie eine mit einer Zeile wie „-----BEGIN CERTIFICATE-----“ an.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>No secure connection could be made. Check that the port is for HTTPS.</source>
        <translation>Es kam keine sichere Verbindung zustande. Prüfen Sie, ob der Port für HTTPS ist.</translation>
    </message>
    <message>
        <source>A CA file has no effect on plain HTTP. Use an https:// address.</source>
        <translation>Eine CA-Datei wirkt bei einfachem HTTP nicht. Verwenden Sie eine https://-Adresse.</translation>
    </message>
    <message>
        <source>%1 holds no checkpoint of this release, and is left alone. Name another file.</source>
        <translation>%1 enthält keinen Checkpoint dieser Version und bleibt unverändert. Geben Sie eine andere Datei an.</translation>
    </message>
    <message>
        <source>%1 would be loaded with the logs. Keep it outside %2.</source>
        <translation>%1 würde mit den Logs geladen. Legen Sie die Datei außerhalb von %2 ab.</translation>
    </message>
    <message>
        <source>Another load is using %1. If none is running, remove %1.lock.</source>
        <translation>Ein anderer Ladevorgang verwendet %1. Falls keiner läuft, entfernen Sie %1.lock.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check that its folder exists and is writable.</source>
        <translation>%1 kann nicht geschrieben werden. Prüfen Sie, ob der Ordner existiert und beschreibbar ist.</translation>
    </message>
    <message>
        <source>--follow takes files or pipes, not both.</source>
        <translation>--follow nimmt Dateien oder Pipes, nicht beides.</translation>
    </message>
    <message>
        <source>The checkpoint is of a load that followed no files. Resume it without --follow.</source>
        <translation>Der Checkpoint stammt von einem Ladevorgang, der keinen Dateien folgte. Setzen Sie ihn ohne --follow fort.</translation>
    </message>
    <message>
        <source>The checkpoint is of a load that followed files. Resume it with them and --follow.</source>
        <translation>Der Checkpoint stammt von einem Ladevorgang, der Dateien folgte. Setzen Sie ihn mit diesen und --follow fort.</translation>
    </message>
    <message>
        <source>No event so far has the field “%1”. In a pipe, the slots of templates are no fields.</source>
        <translation>Bisher hat kein Ereignis das Feld „%1“. In einer Pipe sind die Platzhalter der Vorlagen keine Felder.</translation>
    </message>
    <message>
        <source>Resuming needs a pipe that gives the same events from the first.</source>
        <translation>Zum Fortsetzen ist eine Pipe nötig, die dieselben Ereignisse vom ersten an liefert.</translation>
    </message>
    <message>
        <source>The checkpoint is in %1. To go on, repeat the command without --resume.</source>
        <translation>Der Checkpoint steht in %1. Um fortzufahren, wiederholen Sie den Befehl ohne --resume.</translation>
    </message>
    <message>
        <source>%1 The load waits, and tries again.</source>
        <translation>%1 Der Ladevorgang wartet und versucht es erneut.</translation>
    </message>
    <message>
        <source>The load goes on.</source>
        <translation>Der Ladevorgang geht weiter.</translation>
    </message>
    <message>
        <source>The number of rows in %1 does not tell whether the events %2 to %3 arrived.</source>
        <translation>Die Zahl der Zeilen in %1 zeigt nicht, ob die Ereignisse %2 bis %3 angekommen sind.</translation>
    </message>
    <message>
        <source>The events %1 to %2 were sent and not confirmed, and the files no longer have them as they were. See whether they arrived.</source>
        <translation>Die Ereignisse %1 bis %2 wurden gesendet und nicht bestätigt, und die Dateien enthalten sie nicht mehr unverändert. Sehen Sie nach, ob sie angekommen sind.</translation>
    </message>
    <message>
        <source>If they did, resume with %1. If they did not, resume with %2.</source>
        <translation>Wenn ja, setzen Sie mit %1 fort. Wenn nicht, setzen Sie mit %2 fort.</translation>
    </message>
    <message>
        <source>Files that were being followed and are gone or cut: %1. Whatever was added to them since the checkpoint is not loaded.</source>
        <translation>Verfolgte Dateien, die verschwunden oder gekürzt sind: %1. Was seit dem Checkpoint hinzukam, wird nicht geladen.</translation>
    </message>
    <message>
        <source>%1 was rotated, and the new file is followed.</source>
        <translation>%1 wurde rotiert, und die neue Datei wird verfolgt.</translation>
    </message>
    <message>
        <source>%1 is new in the folder, and is loaded.</source>
        <translation>%1 ist neu im Ordner und wird geladen.</translation>
    </message>
    <message>
        <source>%1 was truncated, and is followed from its new start.</source>
        <translation>%1 wurde gekürzt und wird vom neuen Anfang an verfolgt.</translation>
    </message>
    <message>
        <source>%1 was copied and truncated. The rest of the copy is loaded, and the file is followed from its new start.</source>
        <translation>%1 wurde kopiert und gekürzt. Der Rest der Kopie wird geladen, und die Datei wird vom neuen Anfang an verfolgt.</translation>
    </message>
    <message>
        <source>%1 was cut or rewritten while it was being loaded.</source>
        <translation>%1 wurde während des Ladens gekürzt oder neu geschrieben.</translation>
    </message>
    <message>
        <source>The last event was not whole yet, and is not loaded.</source>
        <translation>Das letzte Ereignis war noch nicht vollständig und wird nicht geladen.</translation>
    </message>
    <message>
        <source>The dates from about here on show that those before were misread.</source>
        <translation>Die Datumsangaben etwa ab hier zeigen, dass die früheren falsch gelesen wurden.</translation>
    </message>
    <message>
        <source>%1 settles that from the start.</source>
        <translation>%1 legt das von Anfang an fest.</translation>
    </message>
    <message>
        <source>Keep the latest checkpoint in this file, and go on from it.</source>
        <translation>Den neuesten Checkpoint in dieser Datei halten und von dort fortfahren.</translation>
    </message>
    <message>
        <source>Go on with what is added to the files, across rotation, until Ctrl-C. Wait for a server that is away.</source>
        <translation>Mit dem fortfahren, was zu den Dateien hinzukommt, auch über Rotationen, bis Strg+C. Auf einen nicht erreichbaren Server warten.</translation>
    </message>
    <message>
        <source>As a service, which goes on where it was after a restart</source>
        <translation>Als Dienst, der nach einem Neustart an derselben Stelle fortfährt</translation>
    </message>
    <message>
        <source>Events that have no time, and got a neighbour&apos;s or the present one because the column cannot be NULL: %1.</source>
        <translation>Ereignisse ohne Zeit, die die eines Nachbarn oder die aktuelle erhielten, weil die Spalte nicht NULL sein kann: %1.</translation>
    </message>
    <message>
        <source>Read a table of the server at this HTTP or HTTPS address instead of files. --by then names a column or an attribute.</source>
        <translation>Statt Dateien eine Tabelle des Servers unter dieser HTTP- oder HTTPS-Adresse lesen. --by nennt dann eine Spalte oder ein Attribut.</translation>
    </message>
    <message>
        <source>The rows&apos; times, which also give their order. An otel_logs table needs none.</source>
        <translation>Die Zeiten der Zeilen, die auch ihre Reihenfolge ergeben. Bei einer otel_logs-Tabelle nicht nötig.</translation>
    </message>
    <message>
        <source>The rows&apos; levels. Likewise.</source>
        <translation>Die Stufen der Zeilen. Ebenso.</translation>
    </message>
    <message>
        <source>Trust the certificates in this file over HTTPS, not the system&apos;s.</source>
        <translation>Über HTTPS den Zertifikaten in dieser Datei vertrauen, nicht denen des Systems.</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>bash, zsh or fish.</source>
        <translation>bash, zsh oder fish.</translation>
    </message>
    <message>
        <source>Complete in this bash</source>
        <translation>In dieser bash vervollständigen</translation>
    </message>
    <message>
        <source>Name one shell: bash, zsh or fish.</source>
        <translation>Nennen Sie eine Shell: bash, zsh oder fish.</translation>
    </message>
    <message>
        <source>Print the script that lets a shell complete thresh.</source>
        <translation>Gibt das Skript aus, mit dem eine Shell thresh vervollständigt.</translation>
    </message>
    <message>
        <source>Provisional: this is a guess at the largest clusters. Others are missing, and the counts may change.</source>
        <translation>Vorläufig: Dies ist eine Schätzung der größten Cluster. Andere fehlen, und die Anzahlen können sich ändern.</translation>
    </message>
</context>
<context>
    <name>thresher::Tracker</name>
    <message>
        <source>No value looks like an id. Right-click any word or field to follow it.</source>
        <translation>Kein Wert sieht wie eine ID aus. Klicken Sie mit der rechten Maustaste auf ein Wort oder Feld, um es zu verfolgen.</translation>
    </message>
    <message>
        <source>Looking for the id… %1</source>
        <translation>ID wird gesucht… %1</translation>
    </message>
    <message>
        <source>No event holds this as a whole word.</source>
        <translation>Kein Ereignis enthält dies als ganzes Wort.</translation>
    </message>
</context>
<context>
    <name>thresher::VariantsPage</name>
    <message>
        <source>Templates in this cluster</source>
        <translation>Vorlagen in diesem Cluster</translation>
    </message>
    <message>
        <source>These are the rarest %1. A higher threshold splits the cluster.</source>
        <translation>Dies sind die %1 seltensten. Eine höhere Schwelle teilt den Cluster auf.</translation>
    </message>
    <message>
        <source>One statement wrote all these events. Click it to see it as a template.</source>
        <translation>Alle diese Ereignisse stammen von einer einzigen Anweisung. Ein Klick darauf zeigt sie als Vorlage.</translation>
    </message>
    <message>
        <source>The rarest comes first. Click one to see its events.</source>
        <translation>Die seltenste steht oben. Ein Klick auf eine Vorlage zeigt ihre Ereignisse.</translation>
    </message>
</context>
<context>
    <name>thresher::ViewActions</name>
    <message>
        <source>&amp;Stricter</source>
        <translation>&amp;Strenger</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>&amp;Quellen</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Looser</source>
        <translation>&amp;Lockerer</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Much St&amp;ricter</source>
        <translation>Viel st&amp;renger</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Much L&amp;ooser</source>
        <translation>Viel l&amp;ockerer</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Next &amp;Mode</source>
        <translation>Nächster &amp;Modus</translation>
    </message>
    <message>
        <source>Next Page of Events</source>
        <translation>Nächste Ereignisseite</translation>
    </message>
    <message>
        <source>Previous Page of Events</source>
        <translation>Vorherige Ereignisseite</translation>
    </message>
    <message>
        <source>Next Row</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Previous Row</source>
        <translation>Vorherige Zeile</translation>
    </message>
    <message>
        <source>Switch Between Rows and Events</source>
        <translation>Zwischen Zeilen und Ereignissen wechseln</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>S&amp;ortieren nach</translation>
    </message>
    <message>
        <source>Ch&amp;arts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>Far&amp;bschema</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation>Zur Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Fields</source>
        <translation>&amp;Felder</translation>
    </message>
</context>
<context>
    <name>thresher::ViewBar</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>List unchanged rows too</source>
        <translation>Auch unveränderte Zeilen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>What Rare lists</source>
        <translation>Was „Selten“ auflistet</translation>
    </message>
    <message>
        <source>Most events in a rare row</source>
        <translation>Höchstzahl an Ereignissen in einer seltenen Zeile</translation>
    </message>
    <message>
        <source>Events at most</source>
        <translation>Max. Ereignisse</translation>
    </message>
    <message>
        <source>Read the log, folded</source>
        <translation>Log eingeklappt lesen</translation>
    </message>
    <message>
        <source>Search for the cause</source>
        <translation>Nach der Ursache suchen</translation>
    </message>
</context>
<context>
    <name>thresher::WelcomeView</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>See the kinds of event in a log, which are rare, and what changed.</source>
        <translation>Sehen Sie, welche Arten von Ereignissen ein Log enthält, welche selten sind und was sich geändert hat.</translation>
    </message>
    <message>
        <source>Or drop files or a folder here: text, JSON Lines, logfmt or CSV, compressed or not.</source>
        <translation>Oder Dateien oder einen Ordner hier ablegen: Text, JSON Lines, logfmt oder CSV, auch komprimiert.</translation>
    </message>
    <message>
        <source>Open a Log…</source>
        <translation>Log öffnen…</translation>
    </message>
    <message>
        <source>Explore the Sample</source>
        <translation>Beispiel erkunden</translation>
    </message>
    <message>
        <source>Open from ClickHouse…</source>
        <translation>Aus ClickHouse öffnen…</translation>
    </message>
    <message>
        <source>Recent logs</source>
        <translation>Zuletzt geöffnete Logs</translation>
    </message>
</context>
<context>
    <name>thresher::WhyPage</name>
    <message>
        <source>This event</source>
        <translation>Dieses Ereignis</translation>
    </message>
    <message>
        <source>The cluster&apos;s first event</source>
        <translation>Erstes Ereignis des Clusters</translation>
    </message>
    <message>
        <source>Nearest other cluster</source>
        <translation>Nächstliegender Cluster</translation>
    </message>
    <message>
        <source>Select an event of this cluster to see why it is here.</source>
        <translation>Wählen Sie ein Ereignis dieses Clusters, um zu sehen, warum es dazugehört.</translation>
    </message>
    <message>
        <source>This event resembles none of the clusters, and no more are allowed.</source>
        <translation>Dieses Ereignis ähnelt keinem der Cluster, und weitere sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>Apart from masked values, this event is the same as the cluster&apos;s first.</source>
        <translation>Bis auf maskierte Werte gleicht dieses Ereignis dem ersten des Clusters.</translation>
    </message>
    <message>
        <source>Its similarity to the cluster&apos;s first event is %1, below the threshold of %2, but a chain of similar events connects them.</source>
        <translation>Seine Ähnlichkeit mit dem ersten Ereignis des Clusters beträgt %1 und liegt unter der Schwelle von %2, aber eine Kette ähnlicher Ereignisse verbindet beide.</translation>
    </message>
    <message>
        <source>Its similarity to the cluster&apos;s first event is %1, and the threshold is %2.</source>
        <translation>Seine Ähnlichkeit mit dem ersten Ereignis des Clusters beträgt %1, die Schwelle liegt bei %2.</translation>
    </message>
    <message>
        <source>No other cluster has anything in common with it.</source>
        <translation>Kein anderer Cluster hat etwas mit ihm gemeinsam.</translation>
    </message>
    <message>
        <source>Nearest other cluster, with its similarity</source>
        <translation>Nächstliegender Cluster und seine Ähnlichkeit</translation>
    </message>
    <message>
        <source>This event is in cluster %1. %2</source>
        <translation>Dieses Ereignis gehört zu Cluster %1. %2</translation>
    </message>
</context>
<context>
    <name>thresher::Workspace</name>
    <message>
        <source>Saved the workspace as %1, without the tab of standard input, which cannot be read again.</source>
        <translation>Der Arbeitsbereich wurde als %1 gespeichert, ohne den Tab der Standardeingabe, die sich nicht erneut lesen lässt.</translation>
    </message>
    <message>
        <source>Saved the workspace as %1.</source>
        <translation>Der Arbeitsbereich wurde als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>thresher::WorkspaceActions</name>
    <message>
        <source>Open &amp;Workspace…</source>
        <translation>Ar&amp;beitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Workspace…</source>
        <translation>Arbeitsbereich s&amp;peichern…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Tab s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;New Tab</source>
        <translation>&amp;Neuer Tab</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Nä&amp;chster Tab</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>Neben&amp;einander</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>List of Book&amp;marks…</source>
        <translation>Liste der Lese&amp;zeichen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Save the Workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Thresher workspaces (*.thresher)</source>
        <translation>Thresher-Arbeitsbereiche (*.thresher)</translation>
    </message>
</context>
</TS>
