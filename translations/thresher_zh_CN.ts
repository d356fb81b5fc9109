<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>thresher::ActivityIndicator</name>
    <message>
        <source>Progress</source>
        <translatorcomment>The whole catalogue is model-translated; not checked by a native speaker.</translatorcomment>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Reading the baseline</source>
        <translation>正在读取基线</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Filtering and grouping</source>
        <translation>正在筛选和分组</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>thresher::Bar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>thresher::Bookmarks</name>
    <message>
        <source>Bookmarked events that are no longer in the log: %L1. Their text and notes are kept in the list of bookmarks.</source>
        <translation>已不在日志中的书签事件：%L1。其文本和备注仍保留在书签列表中。</translation>
    </message>
</context>
<context>
    <name>thresher::BookmarksDialog</name>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>&amp;Go to the Event</source>
        <translation>转到事件(&amp;G)</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未找到）</translation>
    </message>
</context>
<context>
    <name>thresher::Browser</name>
    <message>
        <source>There is no later error.</source>
        <translation>后面没有错误了。</translation>
    </message>
    <message>
        <source>There is no earlier error.</source>
        <translation>前面没有错误了。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>The search went on from the start.</source>
        <translation>已从开头继续查找。</translation>
    </message>
    <message>
        <source>The search went on from the end.</source>
        <translation>已从末尾继续查找。</translation>
    </message>
    <message>
        <source>This bookmark has a note. Empty the note to remove it.</source>
        <translation>此书签带有备注。清空备注后才能移除。</translation>
    </message>
</context>
<context>
    <name>thresher::CaptureActions</name>
    <message>
        <source>Show Standard &amp;Error…</source>
        <translation>显示标准错误(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save the Output…</source>
        <translation>保存输出(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;top the Command</source>
        <translation>停止命令(&amp;T)</translation>
    </message>
    <message>
        <source>The start is left out.</source>
        <translation>开头部分已省略。</translation>
    </message>
    <message>
        <source>Standard Error</source>
        <translation>标准错误</translation>
    </message>
    <message>
        <source>Save the Output</source>
        <translation>保存输出</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>日志 (*.log)</translation>
    </message>
</context>
<context>
    <name>thresher::CaptureBar</name>
    <message>
        <source>%1 is running, and has printed nothing yet.</source>
        <translation>%1 正在运行，尚无输出。</translation>
    </message>
    <message>
        <source>%1 is running: %2 so far.</source>
        <translation>%1 正在运行：目前已有 %2。</translation>
    </message>
    <message>
        <source>%1 ended with exit status 0.</source>
        <translation>%1 已结束，退出状态为 0。</translation>
    </message>
    <message>
        <source>%1 was stopped. Reload runs it again.</source>
        <translation>%1 已停止。重新加载会再次运行它。</translation>
    </message>
    <message>
        <source>Standard error: %1</source>
        <translation>标准错误：%1</translation>
    </message>
</context>
<context>
    <name>thresher::ColumnHeader</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
</context>
<context>
    <name>thresher::CommandDialog</name>
    <message>
        <source>&amp;Host:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>文件(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Pod:</source>
        <translation>Pod(&amp;P)：</translation>
    </message>
    <message>
        <source>A name, or deployment/name</source>
        <translation>名称，或 deployment/name</translation>
    </message>
    <message>
        <source>Co&amp;ntainer:</source>
        <translation>容器(&amp;N)：</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Na&amp;mespace:</source>
        <translation>命名空间(&amp;M)：</translation>
    </message>
    <message>
        <source>Conte&amp;xt:</source>
        <translation>上下文(&amp;X)：</translation>
    </message>
    <message>
        <source>A name or an id</source>
        <translation>名称或 ID</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>单元(&amp;U)：</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>命令(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Follow new lines</source>
        <translation>跟踪新行(&amp;F)</translation>
    </message>
    <message>
        <source>Open from a Command</source>
        <translation>从命令打开</translation>
    </message>
    <message>
        <source>&amp;Runs this program, with one argument to a line:</source>
        <translation>将运行此程序，每行一个参数(&amp;R)：</translation>
    </message>
    <message>
        <source>Your ssh settings and keys are used. It cannot ask for a password here.</source>
        <translation>将使用您的 ssh 设置和密钥。这里无法询问密码。</translation>
    </message>
    <message>
        <source>No shell is used. For a pipeline, write sh -c &apos;…&apos;.</source>
        <translation>不使用 shell。如需管道，请写成 sh -c &apos;…&apos;。</translation>
    </message>
    <message>
        <source>The program runs on this computer, with your own settings and rights.</source>
        <translation>程序在本机上以您自己的设置和权限运行。</translation>
    </message>
    <message>
        <source>A file on another host (ssh)</source>
        <translation>另一台主机上的文件 (ssh)</translation>
    </message>
    <message>
        <source>A Kubernetes pod (kubectl)</source>
        <translation>Kubernetes Pod (kubectl)</translation>
    </message>
    <message>
        <source>A container (docker)</source>
        <translation>容器 (docker)</translation>
    </message>
    <message>
        <source>The system&apos;s journal (journalctl)</source>
        <translation>系统日志 (journalctl)</translation>
    </message>
    <message>
        <source>Any command</source>
        <translation>任意命令</translation>
    </message>
    <message>
        <source>&amp;Source:</source>
        <translation>来源(&amp;S)：</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>0 reads all lines.</source>
        <translation>0 表示读取所有行。</translation>
    </message>
    <message>
        <source>&amp;Last lines:</source>
        <translation>最后行数(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>thresher::CommandListDialog</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type a few letters, then Enter</source>
        <translation>输入几个字，然后按回车</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>thresher::Commands</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>筛选(&amp;I)</translation>
    </message>
    <message>
        <source>G&amp;rouping</source>
        <translation>分组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Ex&amp;plain</source>
        <translation>解释(&amp;P)</translation>
    </message>
    <message>
        <source>In the &amp;Event&apos;s Fields</source>
        <translation>在事件的字段中(&amp;E)</translation>
    </message>
    <message>
        <source>Fie&amp;lds</source>
        <translation>字段(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>标签页(&amp;T)</translation>
    </message>
</context>
<context>
    <name>thresher::CurveChart</name>
    <message>
        <source>Clusters against threshold</source>
        <translation>聚类数随阈值的变化</translation>
    </message>
    <message>
        <source>The number of clusters at each threshold. A flat stretch is a stable grouping. Click to set the threshold.</source>
        <translation>各阈值下的聚类数。曲线平坦处表示分组稳定。点击可设置阈值。</translation>
    </message>
    <message>
        <source>Clusters at %1: %2</source>
        <translation>阈值为 %1 时的聚类数：%2</translation>
    </message>
</context>
<context>
    <name>thresher::EventListView</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>第 %1 行，%2：%3</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>thresher::ExplainActions</name>
    <message>
        <source>&amp;Next Incident</source>
        <translation>下一个故障(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Incident</source>
        <translation>上一个故障(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Explain the Selection</source>
        <translation>解释所选内容(&amp;E)</translation>
    </message>
    <message>
        <source>Explain Ro&amp;ws</source>
        <translation>解释所选行(&amp;W)</translation>
    </message>
    <message>
        <source>Shift+Y</source>
        <translation>Shift+Y</translation>
    </message>
    <message>
        <source>&amp;Search for the Cause</source>
        <translation>按原因搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+O</source>
        <translation>Shift+O</translation>
    </message>
    <message>
        <source>&amp;Fold What the Baseline Has</source>
        <translation>折叠基线中已有的内容(&amp;F)</translation>
    </message>
</context>
<context>
    <name>thresher::ExportActions</name>
    <message>
        <source>&amp;Rows as Shown…</source>
        <translation>当前显示的行(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export Rows</source>
        <translation>导出行</translation>
    </message>
    <message>
        <source>&amp;Events with Their Labels…</source>
        <translation>事件及其标签(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>导出事件</translation>
    </message>
    <message>
        <source>&amp;Values of the Selected Template…</source>
        <translation>所选模板的变量值(&amp;V)…</translation>
    </message>
    <message>
        <source>Save as &amp;Archive…</source>
        <translation>另存为归档(&amp;A)…</translation>
    </message>
    <message>
        <source>ClickHouse &amp;Schema…</source>
        <translation>ClickHouse 表结构(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy &amp;Rows</source>
        <translation>复制行(&amp;R)</translation>
    </message>
    <message>
        <source>Copy Rows as Mar&amp;kdown</source>
        <translation>将行复制为 Markdown(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Pattern as Rege&amp;x</source>
        <translation>将模式复制为正则表达式(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Copy View as t&amp;hresh Command</source>
        <translation>将视图复制为 thresh 命令(&amp;H)</translation>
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
        <translation>导出模板的变量值</translation>
    </message>
    <message>
        <source>Save as Archive</source>
        <translation>另存为归档</translation>
    </message>
    <message>
        <source>Thresher archives (*.thr)</source>
        <translation>Thresher 归档 (*.thr)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Copied, but its rows may differ, since %1: %2</source>
        <translation>已复制，但命令输出的行可能不同，因为%1：%2</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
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
        <translation>已保存 %1：从 %2 压缩到 %3，压缩比为 %4。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1, from the part of the log that had been read.</source>
        <translation>已保存 %1，内容仅来自日志中已读取的部分。</translation>
    </message>
    <message>
        <source>Saved %1, with the %2 that the command had printed.</source>
        <translation>已保存 %1，内含命令已输出的 %2。</translation>
    </message>
</context>
<context>
    <name>thresher::FieldPage</name>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p99 is that of %1.</source>
        <translation>p99 按 %1 计算。</translation>
    </message>
    <message>
        <source>The %1 commonest values are compared.</source>
        <translation>仅比较最常见的 %1 个值。</translation>
    </message>
    <message>
        <source>There are too many values to count them all, and the rarest are drawn from a sample.</source>
        <translation>值太多，无法全部统计，最罕见的值来自抽样。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>thresher::FieldPane</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Reading the fields…</source>
        <translation>正在读取字段…</translation>
    </message>
    <message>
        <source>Events to count</source>
        <translation>要统计的事件</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>所选行</translation>
    </message>
    <message>
        <source>The fields cannot be counted</source>
        <translation>无法统计字段</translation>
    </message>
    <message>
        <source>No events to count</source>
        <translation>没有可统计的事件</translation>
    </message>
    <message>
        <source>These events have no fields</source>
        <translation>这些事件没有字段</translation>
    </message>
</context>
<context>
    <name>thresher::FieldTree</name>
    <message>
        <source>Fields of the current event</source>
        <translation>当前事件的字段</translation>
    </message>
    <message>
        <source>Enter filters by the selected value.</source>
        <translation>按回车键可按所选值筛选。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>&amp;Keep This Value</source>
        <translation>保留此值(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop This Value</source>
        <translation>排除此值(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Follow This Value</source>
        <translation>追踪此值(&amp;F)</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>显示为列(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>复制值(&amp;C)</translation>
    </message>
    <message>
        <source>Fields not shown: %L1</source>
        <translation>未显示的字段数：%L1</translation>
    </message>
</context>
<context>
    <name>thresher::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Fol&amp;der…</source>
        <translation>打开文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Open from Click&amp;House…</source>
        <translation>从 ClickHouse 打开(&amp;H)…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Compare with a &amp;Baseline…</source>
        <translation>与基线比较(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Choose the Earlier Log</source>
        <translation>选择较早的日志</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>实时跟踪(&amp;F)</translation>
    </message>
    <message>
        <source>Read &amp;As…</source>
        <translation>读取方式(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open from a Co&amp;mmand…</source>
        <translation>从命令打开(&amp;M)…</translation>
    </message>
    <message>
        <source>Command Ou&amp;tput</source>
        <translation>命令输出(&amp;T)</translation>
    </message>
</context>
<context>
    <name>thresher::FileModel</name>
    <message>
        <source>No times</source>
        <translation>无时间</translation>
    </message>
    <message>
        <source>Events: %1. Errors: %2.</source>
        <translation>事件：%1。错误：%2。</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
</context>
<context>
    <name>thresher::FilterActions</name>
    <message>
        <source>&amp;Mute Row</source>
        <translation>屏蔽所选行(&amp;M)</translation>
    </message>
    <message>
        <source>Show &amp;Only Row</source>
        <translation>仅显示所选行(&amp;O)</translation>
    </message>
    <message>
        <source>Mu&amp;ted Patterns…</source>
        <translation>已屏蔽的模式(&amp;T)…</translation>
    </message>
    <message>
        <source>Shift+X</source>
        <translation>Shift+X</translation>
    </message>
    <message>
        <source>Step &amp;Back in the Timeline</source>
        <translation>在时间线中回退(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;lear Filters</source>
        <translation>清除筛选条件(&amp;L)</translation>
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
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>不含 %1</translation>
    </message>
    <message>
        <source>Without %L1 files</source>
        <translation>不含 %L1 个文件</translation>
    </message>
    <message>
        <source>Zoom to the range</source>
        <translation>放大到此范围</translation>
    </message>
    <message>
        <source>Zoomed to %1</source>
        <translation>已放大到 %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅显示 %1</translation>
    </message>
    <message>
        <source>Only %1 patterns</source>
        <translation>仅显示 %1 个模式</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Click to remove</source>
        <translation>点击移除</translation>
    </message>
    <message>
        <source>Focus: %1</source>
        <translation>焦点：%1</translation>
    </message>
    <message>
        <source>Timeline by %1</source>
        <translation>时间线按 %1 堆叠</translation>
    </message>
    <message>
        <source>Percentiles of %1</source>
        <translation>%1 的百分位数</translation>
    </message>
</context>
<context>
    <name>thresher::FilterEditor</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filter by File</source>
        <translation>按文件筛选</translation>
    </message>
    <message>
        <source>Filter by Value</source>
        <translation>按值筛选</translation>
    </message>
    <message>
        <source>Filter by Level</source>
        <translation>按级别筛选</translation>
    </message>
    <message>
        <source>Remove Filter</source>
        <translation>移除筛选条件</translation>
    </message>
    <message>
        <source>Filter by Range</source>
        <translation>按范围筛选</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Select Incident</source>
        <translation>选择故障</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Show Only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>Select at most %n row(s) for this, or use the search box.</source>
        <translation>
            <numerusform>此操作最多可选择 %n 行，也可改用搜索框。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>thresher::FindBar</name>
    <message>
        <source>Find in these events</source>
        <translation>在这些事件中查找</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
</context>
<context>
    <name>thresher::Finder</name>
    <message>
        <source>Searching… %1</source>
        <translation>正在查找… %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
</context>
<context>
    <name>thresher::GroupTable</name>
    <message>
        <source>Groups of events</source>
        <translation>事件分组</translation>
    </message>
    <message>
        <source>&amp;Fit Columns to the Window</source>
        <translation>列宽适应窗口(&amp;F)</translation>
    </message>
</context>
<context>
    <name>thresher::GroupingBar</name>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>The field whose text is grouped</source>
        <translation>对此字段的文本进行分组</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Events with different values of this field are kept apart</source>
        <translation>此字段值不同的事件不会归入同一组</translation>
    </message>
    <message>
        <source>Mask, Delimiters and Lin&amp;kage…</source>
        <translation>掩码、分隔符和连接方式(&amp;K)…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Mask, delimiters and linkage</source>
        <translation>掩码、分隔符和连接方式</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>选项（%1）</translation>
    </message>
</context>
<context>
    <name>thresher::GroupingOptions</name>
    <message>
        <source>Grouping options</source>
        <translation>分组选项</translation>
    </message>
    <message>
        <source>Mask:</source>
        <translation>掩码：</translation>
    </message>
    <message>
        <source>&amp;Values: numbers, ids, addresses, times</source>
        <translation>各类值(&amp;V)：数字、ID、地址、时间</translation>
    </message>
    <message>
        <source>&amp;Numbers only</source>
        <translation>仅数字(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;othing</source>
        <translation>无(&amp;O)</translation>
    </message>
    <message>
        <source>Linkage:</source>
        <translation>连接方式：</translation>
    </message>
    <message>
        <source>&amp;Greedy: join the most similar first event</source>
        <translation>贪心(&amp;G)：归入首个事件最相似的聚类</translation>
    </message>
    <message>
        <source>&amp;Connected: join chains of similar events</source>
        <translation>连通(&amp;C)：将相似的事件逐个串连成聚类</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Events that fit none of these clusters get the number 0.</source>
        <translation>无法归入这些聚类的事件，其聚类编号为 0。</translation>
    </message>
    <message>
        <source>Clusters at &amp;most:</source>
        <translation>聚类数上限(&amp;M)：</translation>
    </message>
    <message>
        <source>A regex on each line, such as user (\w+)</source>
        <translation>每行一个正则表达式，例如 user (\w+)</translation>
    </message>
    <message>
        <source>&amp;Also mask:</source>
        <translation>附加掩码(&amp;A)：</translation>
    </message>
    <message>
        <source>Spaces and ASCII punctuation</source>
        <translation>空格和 ASCII 标点</translation>
    </message>
    <message>
        <source>&amp;Delimiters:</source>
        <translation>分隔符(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>thresher::HelpActions</name>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Thresher</source>
        <translation>关于 Thresher(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>About Thresher</source>
        <translation>关于 Thresher</translation>
    </message>
    <message>
        <source>Thresher %1 shows the kinds of event in a log.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Thresher %1 可显示日志中有哪几类事件。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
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
        <translation>无法高亮“%1”：%2</translation>
    </message>
</context>
<context>
    <name>thresher::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>值的个数：%1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Drag to keep a range</source>
        <translation>拖动以保留某个范围</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentDetails</name>
    <message>
        <source>The incident&apos;s cause, and what came just before it</source>
        <translation>故障的原因，以及此前刚发生的事件</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Just before</source>
        <translation>故障前夕</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentFinder</name>
    <message>
        <source>Could not look for incidents: %1</source>
        <translation>无法查找故障：%1</translation>
    </message>
</context>
<context>
    <name>thresher::IncidentStrip</name>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Click an incident, or press H, to see its cause.</source>
        <translation>点击某个故障或按 H 键，即可查看其原因。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1 个，共 %2 个：%3</translation>
    </message>
</context>
<context>
    <name>thresher::Inspector</name>
    <message>
        <source>Template %1</source>
        <translation>模板 %1</translation>
    </message>
    <message>
        <source>Unclustered</source>
        <translation>未归入聚类</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>聚类 %1</translation>
    </message>
    <message>
        <source>Copy as regex</source>
        <translation>复制为正则表达式</translation>
    </message>
    <message>
        <source>Copy a regular expression with a group for each slot</source>
        <translation>复制正则表达式，每个变量对应一个捕获组</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the events as CSV, with a column for each slot</source>
        <translation>将事件保存为 CSV，每个变量一列</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Inspector sections</source>
        <translation>检查器页面</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Why grouped</source>
        <translation>分组原因</translation>
    </message>
    <message>
        <source>Events: %1 (%2).</source>
        <translation>事件数：%1（%2）。</translation>
    </message>
    <message>
        <source>Templates %1</source>
        <translation>模板（%1）</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Select a cluster or a template to see the values that vary in it.</source>
        <translation>选择一个聚类或模板，即可查看其中变化的值。</translation>
    </message>
    <message>
        <source>Events in the rarest template: %1.</source>
        <translation>最罕见模板的事件数：%1。</translation>
    </message>
</context>
<context>
    <name>thresher::LevelToggles</name>
    <message>
        <source>Show or hide this level. With Ctrl, show it alone.</source>
        <translation>显示或隐藏此级别。按住 Ctrl 则仅显示此级别。</translation>
    </message>
</context>
<context>
    <name>thresher::MainWindow</name>
    <message>
        <source>Quit While Saving?</source>
        <translation>要在保存完成前退出吗？</translation>
    </message>
    <message>
        <source>A file is still being saved. If you quit now, it will not be written.</source>
        <translation>有文件仍在保存中。如果现在退出，该文件将不会写入。</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>已打开的日志</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>新标签页</translation>
    </message>
    <message>
        <source>Close the Tab?</source>
        <translation>关闭标签页？</translation>
    </message>
    <message>
        <source>Its bookmarks and notes go with it, unless you have saved the workspace.</source>
        <translation>除非已保存工作区，否则其书签和备注将一并丢失。</translation>
    </message>
    <message>
        <source>A file is still being saved. If you close the tab now, it will not be written.</source>
        <translation>仍有文件正在保存。如果现在关闭标签页，该文件不会写入。</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>在新标签页中打开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add to This Log</source>
        <translation>添加到此日志(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Compare with It as the Baseline</source>
        <translation>作为基线进行比较(&amp;C)</translation>
    </message>
    <message>
        <source>Open in &amp;Place of This Log</source>
        <translation>替换此日志(&amp;P)</translation>
    </message>
    <message>
        <source>Quit Without Your Notes?</source>
        <translation>不保留备注就退出？</translation>
    </message>
    <message>
        <source>Standard input cannot be read again, so your notes on it will be lost. To keep them, export a report first.</source>
        <translation>标准输入无法再次读取，因此其中的备注将会丢失。如需保留，请先导出报告。</translation>
    </message>
</context>
<context>
    <name>thresher::MutesDialog</name>
    <message>
        <source>Muted Patterns</source>
        <translation>已屏蔽的模式</translation>
    </message>
    <message>
        <source>These stay hidden in every log until you unmute them. To add one, select its row and press X.</source>
        <translation>取消屏蔽前，这些模式在所有日志中都会隐藏。要添加模式，请选中所在行并按 X 键。</translation>
    </message>
    <message>
        <source>&amp;Unmute</source>
        <translation>取消屏蔽(&amp;U)</translation>
    </message>
    <message>
        <source>Unmute &amp;All</source>
        <translation>全部取消屏蔽(&amp;A)</translation>
    </message>
    <message>
        <source>%1 (where %2 is %3)</source>
        <translation>%1（当 %2 为 %3 时）</translation>
    </message>
</context>
<context>
    <name>thresher::NoticeBar</name>
    <message>
        <source>Dismiss the message</source>
        <translation>关闭消息</translation>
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
        <translation>最小值</translation>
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
        <translation>最大值</translation>
    </message>
</context>
<context>
    <name>thresher::OverviewPage</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>查找字段</translation>
    </message>
</context>
<context>
    <name>thresher::PercentileChart</name>
    <message>
        <source>Percentiles over time</source>
        <translation>百分位数随时间的变化</translation>
    </message>
    <message>
        <source>None of these events has a number in %1</source>
        <translation>这些事件的 %1 字段中都没有数字</translation>
    </message>
    <message>
        <source>%1  ·  up to %2</source>
        <translation>%1  ·  最高 %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 to %3, logarithmic</source>
        <translation>%1  ·  %2 至 %3，对数刻度</translation>
    </message>
    <message>
        <source>%1  ·  %2 to %3</source>
        <translation>%1  ·  %2 至 %3</translation>
    </message>
    <message>
        <source>%1: ≈ %2</source>
        <translation>%1：≈ %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>值的个数：%1</translation>
    </message>
</context>
<context>
    <name>thresher::PreviewView</name>
    <message>
        <source>The first events</source>
        <translation>开头的事件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>其他文本</translation>
    </message>
    <message>
        <source>(%1 lines in all)</source>
        <translation>（共 %1 行）</translation>
    </message>
</context>
<context>
    <name>thresher::ReadingDialog</name>
    <message>
        <source>Read As</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>How the log was read</source>
        <translation>日志当前的读取方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Whole lines</source>
        <translation>整行</translation>
    </message>
    <message>
        <source>Text with a header</source>
        <translation>带行首信息的文本</translation>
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
        <translation>CSV 或 TSV</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>A regular expression for the first line of each event. Its named groups become fields.</source>
        <translation>匹配每个事件首行的正则表达式，其中的命名捕获组将成为字段。</translation>
    </message>
    <message>
        <source>UTF-8, or what a byte order mark says</source>
        <translation>UTF-8，或由字节顺序标记决定</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>Line &amp;pattern:</source>
        <translation>行模式(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Year of the first event:</source>
        <translation>首个事件的年份(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;Dates:</source>
        <translation>日期(&amp;D)：</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>时区(&amp;Z)：</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>Reads the whole log this way, and remembers that for this file and its rotations.</source>
        <translation>按此方式读取整份日志，并为此文件及其轮转文件记住该设置。</translation>
    </message>
    <message>
        <source>Europe/Berlin or +02:00</source>
        <translation>Europe/Berlin 或 +02:00</translation>
    </message>
    <message>
        <source>For times that are written without a zone.</source>
        <translation>用于未写明时区的时间。</translation>
    </message>
    <message>
        <source>%1, with no further fields.</source>
        <translation>%1，没有其他字段。</translation>
    </message>
    <message>
        <source>%1. Fields: %2.</source>
        <translation>%1。字段：%2。</translation>
    </message>
    <message>
        <source>It has no events.</source>
        <translation>其中没有事件。</translation>
    </message>
</context>
<context>
    <name>thresher::RemoteDialog</name>
    <message>
        <source>&amp;Server:</source>
        <translation>服务器(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>用户(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>密码(&amp;P)：</translation>
    </message>
    <message>
        <source>Never stored</source>
        <translation>不会保存</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>表(&amp;T)：</translation>
    </message>
    <message>
        <source>Te&amp;xt column:</source>
        <translation>文本列(&amp;X)：</translation>
    </message>
    <message>
        <source>T&amp;ime column:</source>
        <translation>时间列(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Level column:</source>
        <translation>级别列(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Where:</source>
        <translation>WHERE 条件(&amp;W)：</translation>
    </message>
    <message>
        <source>Open from ClickHouse</source>
        <translation>从 ClickHouse 打开</translation>
    </message>
    <message>
        <source>From CLICKHOUSE_PASSWORD</source>
        <translation>取自 CLICKHOUSE_PASSWORD</translation>
    </message>
    <message>
        <source>The servers group the rows. All queries are read-only.</source>
        <translation>分组由服务器完成。所有查询均为只读。</translation>
    </message>
    <message>
        <source>Send the password un&amp;encrypted</source>
        <translation>以明文发送密码(&amp;E)</translation>
    </message>
    <message>
        <source>Others on the network could read the password. Use an https:// address, or allow it to be sent unencrypted.</source>
        <translation>网络上的其他人可能会读取到密码。请使用 https:// 地址，或允许以明文发送。</translation>
    </message>
    <message>
        <source>database.table, such as otel.otel_logs</source>
        <translation>数据库.表，例如 otel.otel_logs</translation>
    </message>
    <message>
        <source>For the timeline. An otel_logs table needs none</source>
        <translation>用于时间线。otel_logs 表无需填写</translation>
    </message>
    <message>
        <source>Optional. An otel_logs table needs none</source>
        <translation>可选。otel_logs 表无需填写</translation>
    </message>
    <message>
        <source>&amp;CA file:</source>
        <translation>CA 文件(&amp;C)：</translation>
    </message>
    <message>
        <source>Optional, for an authority of your own</source>
        <translation>可选，用于自有的证书颁发机构</translation>
    </message>
    <message>
        <source>Choose the CA File</source>
        <translation>选择 CA 文件</translation>
    </message>
</context>
<context>
    <name>thresher::ResumeBar</name>
    <message>
        <source>What would be opened</source>
        <translation>将要打开的内容</translation>
    </message>
    <message numerus="yes">
        <source>This tab reads the output of a command. Run it only if you trust it. The program and its %n argument(s):</source>
        <translation>
            <numerusform>此标签页读取一条命令的输出。请仅在信任该命令时运行。程序及其 %n 个参数：</numerusform>
        </translation>
    </message>
    <message>
        <source>This tab reads a table on a server, which has not been contacted:</source>
        <translation>此标签页读取服务器上的表，尚未连接该服务器：</translation>
    </message>
    <message>
        <source>This log has not been read. If it has moved, find it, and its search and bookmarks come back:</source>
        <translation>此日志尚未读取。如果它已被移动，请找到它，搜索和书签随后会恢复：</translation>
    </message>
    <message>
        <source>Find the Log</source>
        <translation>查找日志</translation>
    </message>
    <message>
        <source>Find the Files…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Find the Folder…</source>
        <translation>查找文件夹…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>thresher::RowModel</name>
    <message>
        <source>Expanded: %1</source>
        <translation>已展开：%1</translation>
    </message>
    <message>
        <source>Collapsed: %1</source>
        <translation>已折叠：%1</translation>
    </message>
</context>
<context>
    <name>thresher::RowsPanel</name>
    <message>
        <source>Grouping the events…</source>
        <translation>正在对事件分组…</translation>
    </message>
    <message>
        <source>Grouping was stopped</source>
        <translation>分组已停止</translation>
    </message>
    <message>
        <source>A stricter threshold, or the mode Word order, takes less time.</source>
        <translation>使用更严格的阈值或“词序”方式可缩短耗时。</translation>
    </message>
    <message>
        <source>Waiting for input</source>
        <translation>正在等待输入</translation>
    </message>
    <message>
        <source>Events appear here as they arrive.</source>
        <translation>收到的事件将随即显示在此处。</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>It has no events.</source>
        <translation>其中没有事件。</translation>
    </message>
    <message>
        <source>None of these events has the field %1</source>
        <translation>这些事件都没有 %1 字段</translation>
    </message>
    <message>
        <source>Choose another field above.</source>
        <translation>请在上方选择其他字段。</translation>
    </message>
    <message>
        <source>All of these events are muted</source>
        <translation>这些事件均已屏蔽</translation>
    </message>
    <message>
        <source>No event passes the filters</source>
        <translation>没有符合筛选条件的事件</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>有哪些变化？</translation>
    </message>
    <message>
        <source>Drag over a stretch of the timeline to compare it with the rest, or choose an earlier log.</source>
        <translation>在时间线上拖选一段，与其余部分比较；或者选择一份较早的日志。</translation>
    </message>
    <message>
        <source>Reading the baseline…</source>
        <translation>正在读取基线…</translation>
    </message>
    <message>
        <source>Explain the Search</source>
        <translation>解释搜索结果</translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>搜索 %1</translation>
    </message>
    <message>
        <source>What sets some events apart?</source>
        <translation>某些事件有何不同？</translation>
    </message>
    <message>
        <source>Drag over a stretch of the timeline, or press Y after a search or on rows of another tab.</source>
        <translation>在时间线上拖选一段；或者在搜索之后、或在其他标签页选中行之后按 Y 键。</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearchActions</name>
    <message>
        <source>Saved Sea&amp;rches</source>
        <translation>已保存的搜索(&amp;R)</translation>
    </message>
    <message>
        <source>Hi&amp;ghlights</source>
        <translation>高亮(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Highlight This Search</source>
        <translation>高亮此搜索(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search</source>
        <translation>保存此搜索(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>The search is now in Filter → Saved Searches.</source>
        <translation>此搜索现已加入“筛选 → 已保存的搜索”。</translation>
    </message>
    <message>
        <source>Switch Off &amp;All Highlights</source>
        <translation>关闭所有高亮(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>&amp;Edit Saved Searches…</source>
        <translation>编辑已保存的搜索(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearches</name>
    <message>
        <source>Type a search first.</source>
        <translation>请先输入搜索内容。</translation>
    </message>
    <message>
        <source>At most %1 searches can be saved. Remove one first.</source>
        <translation>最多可保存 %1 个搜索。请先移除一个。</translation>
    </message>
</context>
<context>
    <name>thresher::SavedSearchesDialog</name>
    <message>
        <source>Saved Searches</source>
        <translation>已保存的搜索</translation>
    </message>
    <message>
        <source>These are offered in every log. A search that is ticked colours the events that it finds, and hides nothing.</source>
        <translation>这些搜索可用于每个日志。勾选的搜索会为找到的事件着色，不会隐藏任何内容。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>thresher::SchemaDialog</name>
    <message>
        <source>Export ClickHouse Schema</source>
        <translation>导出 ClickHouse 表结构</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>One service</source>
        <translation>单个服务</translation>
    </message>
    <message>
        <source>Typed columns</source>
        <translation>带类型的列</translation>
    </message>
    <message>
        <source>One table with a Map</source>
        <translation>使用 Map 的单表</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Service &amp;field</source>
        <translation>服务字段(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>Cl&amp;uster</source>
        <translation>集群(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Designing the tables…</source>
        <translation>正在设计表结构…</translation>
    </message>
    <message numerus="yes">
        <source>%n template(s) cover %1 of the sampled events. Other lines are stored whole.</source>
        <translation>
            <numerusform>%n 个模板覆盖了 %1 的抽样事件。其余行将整行存储。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Schema</source>
        <translation>保存表结构</translation>
    </message>
    <message>
        <source>SQL files (*.sql)</source>
        <translation>SQL 文件 (*.sql)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>thresher::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>To search a table, open it with an SQL condition</source>
        <translation>要搜索表，请在打开时指定 SQL 条件</translation>
    </message>
    <message>
        <source>Search: timeout -retry level&gt;=warn /regex/</source>
        <translation>搜索：timeout -retry level&gt;=warn /regex/</translation>
    </message>
    <message>
        <source>Every term must hold: word, &quot;some words&quot;, /regex/, field=value, field!=value, status&gt;=500, level&gt;=warn, field~a,b, field~api-*, field~10.2.0.0/16. A leading - negates a term, OR gives alternatives, and parentheses group. Down lists the fields.</source>
        <translation>须满足所有条件：word、&quot;some words&quot;、/regex/、field=value、field!=value、status&gt;=500、level&gt;=warn、field~a,b、field~api-*、field~10.2.0.0/16。在条件前加 - 表示取反，OR 表示任选其一，括号用于组合。按向下键可列出字段。</translation>
    </message>
</context>
<context>
    <name>thresher::SearchCompleter</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>thresher::SelectedEvents</name>
    <message>
        <source>All events</source>
        <translation>全部事件</translation>
    </message>
    <message>
        <source>Events that pass the filters</source>
        <translation>符合筛选条件的事件</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1，第 %2 页，共 %3 页</translation>
    </message>
</context>
<context>
    <name>thresher::Session</name>
    <message>
        <source>%1 is read as you chose earlier in “Read As…”.</source>
        <translation>%1 按您此前在“读取方式…”中的选择读取。</translation>
    </message>
    <message>
        <source>%1 has changed since it was last open. Events then: %2. Now: %3.</source>
        <translation>%1 自上次打开后已更改。当时的事件数：%2。现在：%3。</translation>
    </message>
</context>
<context>
    <name>thresher::ShortcutsDialog</name>
    <message>
        <source>In the table</source>
        <translation>在表格中</translation>
    </message>
    <message>
        <source>Go to the row&apos;s events</source>
        <translation>转到此行的事件</translation>
    </message>
    <message>
        <source>Select no row, to see all events</source>
        <translation>取消选择，查看全部事件</translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation>在时间线中</translation>
    </message>
    <message>
        <source>Pick a range</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Open or close a one-off run</source>
        <translation>展开或折叠一次性片段</translation>
    </message>
    <message>
        <source>In the Fields pane</source>
        <translation>在“字段”窗格中</translation>
    </message>
    <message>
        <source>Open a field, or keep a value</source>
        <translation>打开字段，或保留某个值</translation>
    </message>
    <message>
        <source>Mark bars of a histogram, to keep with Enter</source>
        <translation>标记直方图的柱形，再按回车键保留</translation>
    </message>
</context>
<context>
    <name>thresher::SimilarityControls</name>
    <message>
        <source>Word order</source>
        <translation>词序</translation>
    </message>
    <message>
        <source>Word set</source>
        <translation>词集</translation>
    </message>
    <message>
        <source>Trigrams</source>
        <translation>三元组</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>匹配方式</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Word order (termlist): the same words in the same places.
Word set (termset): the same words anywhere.
Trigrams (ngramset): similar spelling.</source>
        <translation>词序（termlist）：词相同，位置也相同。
词集（termset）：词相同，位置不限。
三元组（ngramset）：拼写相近。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>How alike events must be to share a cluster (Alt+arrows)</source>
        <translation>事件归入同一聚类所需的相似度（Alt+方向键）</translation>
    </message>
</context>
<context>
    <name>thresher::SizeChart</name>
    <message>
        <source>Chart of sizes</source>
        <translation>事件数图表</translation>
    </message>
    <message>
        <source>Events per cluster, largest first</source>
        <translation>每个聚类的事件数，从多到少</translation>
    </message>
    <message>
        <source>Click a bar, or use the arrow keys and Enter, to select its row.</source>
        <translation>点击柱形，或使用方向键和回车键，即可选中对应的行。</translation>
    </message>
    <message>
        <source>Events per row, largest first</source>
        <translation>每行的事件数，从多到少</translation>
    </message>
    <message>
        <source>Rows %1 – %2: up to %3 each, %4 in all</source>
        <translation>第 %1 – %2 行：每行最多 %3 个，共 %4 个</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2：%3</translation>
    </message>
</context>
<context>
    <name>thresher::SlotsPage</name>
    <message>
        <source>≈ %1 distinct</source>
        <translation>约 %1 种值</translation>
    </message>
    <message>
        <source>%1 distinct</source>
        <translation>%1 种值</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Nothing varies: every event has the same text.</source>
        <translation>没有变量：所有事件的文本都相同。</translation>
    </message>
    <message>
        <source>Reading the values… %1</source>
        <translation>正在读取值… %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Most frequent in %1</source>
        <translation>%1 中最常见的值</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>最罕见的值</translation>
    </message>
    <message>
        <source>Click a value to filter by it.</source>
        <translation>点击某个值即可按其筛选。</translation>
    </message>
    <message>
        <source>No events are at hand, so these values come from one sample of each shape.</source>
        <translation>当前没有可用的事件，因此这些值取自每种形态的一个样本。</translation>
    </message>
    <message>
        <source>There are too many values to count them all: the frequent ones may have more events, and the rarest are drawn from a sample.</source>
        <translation>值太多，无法全部统计：常见值的实际事件数可能更多，最罕见的值则来自抽样。</translation>
    </message>
    <message>
        <source>Left out, as they do not fit the pattern: %1.</source>
        <translation>因不符合模式而未计入的事件数：%1。</translation>
    </message>
    <message>
        <source>Only the first %1 slots are listed.</source>
        <translation>仅列出前 %1 个变量。</translation>
    </message>
    <message>
        <source>Others, just as frequent</source>
        <translation>其他同样常见的值</translation>
    </message>
    <message>
        <source>Fields that vary</source>
        <translation>有变化的字段</translation>
    </message>
    <message>
        <source>The text is always the same, but these fields vary. Click one to count its values.</source>
        <translation>文本始终相同，但这些字段有变化。点击某个字段即可统计其值。</translation>
    </message>
    <message>
        <source>Every event has the same text.</source>
        <translation>所有事件的文本都相同。</translation>
    </message>
</context>
<context>
    <name>thresher::SourceClockBar</name>
    <message>
        <source>As above</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>+90s or -1h30m</source>
        <translation>+90s 或 -1h30m</translation>
    </message>
    <message>
        <source>It is added to each time in this file and its rotations.</source>
        <translation>此值将加到此文件及其轮转文件中的每个时间上。</translation>
    </message>
    <message>
        <source>F&amp;ile:</source>
        <translation>文件(&amp;I)：</translation>
    </message>
    <message>
        <source>Its &amp;time zone:</source>
        <translation>该文件的时区(&amp;T)：</translation>
    </message>
    <message>
        <source>Clock &amp;offset:</source>
        <translation>时钟偏移(&amp;O)：</translation>
    </message>
</context>
<context>
    <name>thresher::SourcePane</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What was not read, and why</source>
        <translation>未读取的内容及原因</translation>
    </message>
    <message>
        <source>Part of a name</source>
        <translation>名称的一部分</translation>
    </message>
    <message>
        <source>Order of the files</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By errors</source>
        <translation>按错误数</translation>
    </message>
    <message>
        <source>By events</source>
        <translation>按事件数</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Tick the listed files</source>
        <translation>勾选列出的文件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Untick the listed files</source>
        <translation>取消勾选列出的文件</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>仅此文件</translation>
    </message>
    <message>
        <source>Untick all files but the selected one</source>
        <translation>取消勾选所选文件以外的所有文件</translation>
    </message>
    <message>
        <source>Files %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>Not read %1</source>
        <translation>未读取 %1</translation>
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
        <translation>显示已屏蔽的模式</translation>
    </message>
    <message>
        <source>Show each file, and what was not read</source>
        <translation>显示每个文件以及未读取的内容</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%1 with notices</source>
        <translation>%1 个有提示</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 个无法读取</translation>
    </message>
    <message>
        <source>%1 passed over</source>
        <translation>%1 个已跳过</translation>
    </message>
    <message>
        <source>Change how the log is read</source>
        <translation>更改日志的读取方式</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 without the field %2</source>
        <translation>%1 个没有 %2 字段</translation>
    </message>
    <message>
        <source>reading was stopped before the end</source>
        <translation>读取已中途停止</translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>已屏蔽 %1 个</translation>
    </message>
    <message>
        <source>%1 notices: %2</source>
        <translation>%1 条提示：%2</translation>
    </message>
    <message>
        <source>ClickHouse column %1</source>
        <translation>ClickHouse 列 %1</translation>
    </message>
    <message>
        <source>%1 formats</source>
        <translation>%1 种格式</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 muted, up to %2</source>
        <translation>已屏蔽 %1 个，最高 %2</translation>
    </message>
</context>
<context>
    <name>thresher::SweepChart</name>
    <message>
        <source>Drag to keep a range. Or hold Shift with the arrow keys, and press Enter.</source>
        <translation>拖动以保留某个范围；也可按住 Shift 再按方向键，然后按回车键。</translation>
    </message>
</context>
<context>
    <name>thresher::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag, or hold Shift with the arrow keys, to pick a range. Double-click or + zooms in, and Backspace steps back.</source>
        <translation>拖动鼠标，或按住 Shift 再按方向键，即可选择范围。双击或按 + 放大，按退格键回退。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>thresher::Tr</name>
    <message>
        <source>The mute list %1 is damaged (%2). Repair it, or move it away to start a new list.</source>
        <translation>屏蔽列表 %1 已损坏（%2）。请修复该文件，或将其移走以新建列表。</translation>
    </message>
    <message>
        <source>%1 was passed over, as it repeats %2.</source>
        <translation>已跳过 %1，因为它与 %2 重复。</translation>
    </message>
    <message>
        <source>New in the folder, and now part of the log.</source>
        <translation>文件夹中的新文件，现已并入日志。</translation>
    </message>
    <message>
        <source>Unticked files are left out: %L1.</source>
        <translation>未勾选的文件已排除：%L1。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The mute list %1 was written by a later release of Thresher. Upgrade to use it.</source>
        <translation>屏蔽列表 %1 由较新版本的 Thresher 写入，请升级后再使用。</translation>
    </message>
    <message>
        <source>it lacks its version or its list</source>
        <translation>缺少版本号或列表</translation>
    </message>
    <message>
        <source>Cannot read the mute list %1: %2</source>
        <translation>无法读取屏蔽列表 %1：%2</translation>
    </message>
    <message>
        <source>entry %1 is not a mute</source>
        <translation>第 %1 项不是屏蔽规则</translation>
    </message>
    <message>
        <source>Cannot write the mute list %1: %2</source>
        <translation>无法写入屏蔽列表 %1：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The archive is damaged in the block at byte %1, which holds bytes %2 to %3 of the original.</source>
        <translation>归档中位于字节 %1 的数据块已损坏，该块包含原文件的字节 %2 至 %3。</translation>
    </message>
    <message>
        <source>This is not a Thresher archive.</source>
        <translation>这不是 Thresher 归档。</translation>
    </message>
    <message>
        <source>The archive has format version %1, and this release reads version %2. Open it with a newer release.</source>
        <translation>归档的格式版本为 %1，而本程序支持的格式版本为 %2。请用较新版本的程序打开。</translation>
    </message>
    <message>
        <source>The archive is damaged in the block header at byte %1, after %2 bytes of the original.</source>
        <translation>归档中位于字节 %1 的块头已损坏，对应原文件的前 %2 字节之后。</translation>
    </message>
    <message>
        <source>A block is missing or out of place at byte %1 of the archive, after %2 bytes of the original.</source>
        <translation>归档在字节 %1 处有数据块缺失或错位，对应原文件的前 %2 字节之后。</translation>
    </message>
    <message>
        <source>The archive ends at byte %1, but the file goes on.</source>
        <translation>归档在字节 %1 处结束，但文件后面还有内容。</translation>
    </message>
    <message>
        <source>The archive is cut short at byte %1, after %2 bytes of the original.</source>
        <translation>归档在字节 %1 处被截断，对应原文件的前 %2 字节之后。</translation>
    </message>
    <message>
        <source>The block size must be from 1 to %1 bytes.</source>
        <translation>块大小必须在 1 到 %1 字节之间。</translation>
    </message>
    <message>
        <source>“%1” is not a checkpoint of this release. Give the word that the interrupted load printed.</source>
        <translation>“%1”不是此版本的检查点。请提供导入中断时输出的那串字符。</translation>
    </message>
    <message>
        <source>It did not confirm the statement.</source>
        <translation>服务器未确认该语句。</translation>
    </message>
    <message>
        <source>The table %1 has no column %2. Its columns are: %3.</source>
        <translation>表 %1 没有 %2 列。现有的列：%3。</translation>
    </message>
    <message numerus="yes">
        <source>It gave no sign of life for %n second(s).</source>
        <translation>
            <numerusform>服务器已有 %n 秒没有响应。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its answer is larger than the limit of %1 MiB. Select fewer rows with an SQL condition.</source>
        <translation>响应大小超过 %1 MiB 的上限。请用 SQL 条件减少所选的行。</translation>
    </message>
    <message>
        <source>The query failed.</source>
        <translation>查询失败。</translation>
    </message>
    <message>
        <source>Its answer is cut short, or is not from ClickHouse.</source>
        <translation>响应不完整，或并非来自 ClickHouse。</translation>
    </message>
    <message>
        <source>ClickHouse at %1: %2</source>
        <translation>ClickHouse（%1）：%2</translation>
    </message>
    <message>
        <source>It redirects to another address, which is not followed. Give that address.</source>
        <translation>服务器要求重定向到另一个地址，但本程序不会跟随重定向。请直接指定该地址。</translation>
    </message>
    <message>
        <source>It does not accept the user name or the password.</source>
        <translation>服务器不接受此用户名或密码。</translation>
    </message>
    <message>
        <source>It answered with the HTTP status %1.</source>
        <translation>服务器返回了 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>The connection closed before the answer was complete.</source>
        <translation>连接在响应完成前已关闭。</translation>
    </message>
    <message>
        <source>Name the table, and the column that holds the text.</source>
        <translation>请指定表以及存放文本的列。</translation>
    </message>
    <message>
        <source>The first %1 of %2 events are stored.</source>
        <translation>已存储前 %1 个事件，总共有 %2 个。</translation>
    </message>
    <message>
        <source>The events %1 to %2 were sent and not confirmed.</source>
        <translation>第 %1 至 %2 个事件已发送，但未得到确认。</translation>
    </message>
    <message>
        <source>To go on without doubling rows, repeat the command with --resume %1</source>
        <translation>要继续导入且不产生重复行，请重新运行命令并加上 --resume %1</translation>
    </message>
    <message>
        <source>The column %1 has the type %2, which holds no times.</source>
        <translation>列 %1 的类型为 %2，不能存放时间。</translation>
    </message>
    <message>
        <source>The schema&apos;s name must start with a letter, and have at most 64 letters, digits and underscores.</source>
        <translation>表结构的名称必须以英文字母开头，只能包含英文字母、数字和下划线，且不超过 64 个字符。</translation>
    </message>
    <message>
        <source>There are no events to design a schema from.</source>
        <translation>没有可用于设计表结构的事件。</translation>
    </message>
    <message>
        <source>The server&apos;s address must start with http:// or https:// and name a host, as in https://logs.example.com:8443.</source>
        <translation>服务器地址必须以 http:// 或 https:// 开头并包含主机名，例如 https://logs.example.com:8443。</translation>
    </message>
    <message>
        <source>Leave the password out of the server&apos;s address, where others can see it. Type it when asked, or set CLICKHOUSE_PASSWORD.</source>
        <translation>请勿将密码写在服务器地址中，以免被他人看到。请在提示时输入，或设置 CLICKHOUSE_PASSWORD。</translation>
    </message>
    <message>
        <source>The log has no field %1. Its fields are: %2.</source>
        <translation>日志没有 %1 字段。现有的字段：%2。</translation>
    </message>
    <message>
        <source>Each row must be a JSON object with an array named “values”. Check the function&apos;s format and the name of its argument.</source>
        <translation>每行都必须是 JSON 对象，且包含名为“values”的数组。请检查函数的格式及其参数名。</translation>
    </message>
    <message>
        <source>%1 in a container log</source>
        <translation>容器日志中的 %1</translation>
    </message>
    <message>
        <source>%1 (UTC assumed)</source>
        <translation>%1（假定为 UTC）</translation>
    </message>
    <message>
        <source>%1 (zone %2)</source>
        <translation>%1（时区 %2）</translation>
    </message>
    <message>
        <source>JSON array</source>
        <translation>JSON 数组</translation>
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
        <translation>自定义模式</translation>
    </message>
    <message>
        <source>Slow query log</source>
        <translation>慢查询日志</translation>
    </message>
    <message>
        <source>W3C extended log</source>
        <translation>W3C 扩展日志</translation>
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
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Access log</source>
        <translation>访问日志</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>Text without times</source>
        <translation>不带时间的文本</translation>
    </message>
    <message>
        <source>Text with times and levels</source>
        <translation>带时间和级别的文本</translation>
    </message>
    <message>
        <source>Text with times</source>
        <translation>带时间的文本</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>整行</translation>
    </message>
    <message>
        <source>The times have no date, so the first is taken to be on %1, from when the file was last written.</source>
        <translation>时间不带日期，因此根据文件的最后写入时间，假定首个时间的日期为 %1。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Usual ones are UTF-8, UTF-16LE, windows-1252, ISO-8859-1, GB18030 and Shift_JIS.</source>
        <translation>未知编码“%1”。常用的编码有 UTF-8、UTF-16LE、windows-1252、ISO-8859-1、GB18030 和 Shift_JIS。</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is hidden.</source>
        <translation>已跳过 %1，因为它是隐藏项。</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is a link to a folder.</source>
        <translation>已跳过 %1，因为它是指向文件夹的链接。</translation>
    </message>
    <message>
        <source>%1 was passed over, as it is not a regular file.</source>
        <translation>已跳过 %1，因为它不是普通文件。</translation>
    </message>
    <message>
        <source>The %1 data is damaged.</source>
        <translation>%1 数据已损坏。</translation>
    </message>
    <message>
        <source>The %1 data is cut off.</source>
        <translation>%1 数据不完整。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) passed over.</source>
        <translation>
            <numerusform>另外还跳过了 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds binary data, not a log.</source>
        <translation>%1 的内容是二进制数据，不是日志。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 layers of packing.</source>
        <translation>%1 的打包层数超过 %2 层的上限。</translation>
    </message>
    <message>
        <source>%1 It was passed over.</source>
        <translation>%1 已将其跳过。</translation>
    </message>
    <message>
        <source>There is no log in %1. %2</source>
        <translation>%1 中没有日志。%2</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>标准输入只能读取一次。</translation>
    </message>
    <message>
        <source>The data is damaged or cut off.</source>
        <translation>数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>The data is damaged, cut off or encrypted (%1).</source>
        <translation>数据已损坏、不完整或已加密（%1）。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>a temporary file in %1 (TMPDIR chooses the folder)</source>
        <translation>%1 中的临时文件（文件夹由 TMPDIR 指定）</translation>
    </message>
    <message>
        <source>A pipe cannot be read twice.</source>
        <translation>管道无法重复读取。</translation>
    </message>
    <message>
        <source>It is past the limit on unpacked size, which is %1 GiB plus %2 times the packed size. If you trust the file, unpack it first.</source>
        <translation>解包后的大小超过上限，即 %1 GiB 加上打包大小的 %2 倍。如果您信任此文件，请先将其解包。</translation>
    </message>
    <message>
        <source>It is past the limit of %1 files in an archive.</source>
        <translation>归档中的文件数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>%1 was cut or rewritten after it was read, and line %2 is gone. Open it again.</source>
        <translation>%1 在读取后被截断或改写，第 %2 行已不存在。请重新打开。</translation>
    </message>
    <message>
        <source>Only numbers, levels and times can be compared. To look for this text, put it in quotes.</source>
        <translation>只有数字、级别和时间可以比较。要查找此文本，请为其加上英文引号。</translation>
    </message>
    <message>
        <source>The levels are trace, debug, info, warn, error, fatal and none.</source>
        <translation>可用的级别有 trace、debug、info、warn、error、fatal 和 none。</translation>
    </message>
    <message>
        <source>Write a time such as 2026-03-01T10:00:00.</source>
        <translation>请按 2026-03-01T10:00:00 这样的格式输入时间。</translation>
    </message>
    <message>
        <source>It is not a regular expression of RE2: %1.</source>
        <translation>不是有效的 RE2 正则表达式：%1。</translation>
    </message>
    <message>
        <source>A value is missing. To look for this text, put it in quotes.</source>
        <translation>缺少值。要查找此文本，请为其加上英文引号。</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>缺少右引号。</translation>
    </message>
    <message>
        <source>The filter term %1 is wrong. %2</source>
        <translation>筛选条件 %1 有误。%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s): %2</source>
        <translation>
            <numerusform>%1 及另外 %n 个文件：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>No event seems to have the field “%1”. The fields are: %2. To look for such text, put it in quotes.</source>
        <translation>似乎所有事件都没有“%1”字段。现有的字段：%2。要查找这样的文本，请为其加上英文引号。</translation>
    </message>
    <message>
        <source>%1 is empty: it has no events.</source>
        <translation>%1 为空：其中没有事件。</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) without the field “%1”, which belong to no group.</source>
        <translation>
            <numerusform>%n 个事件没有“%1”字段，不属于任何分组。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was truncated, and was read again from its start.</source>
        <translation>%1 已被截断，已从头重新读取。</translation>
    </message>
    <message>
        <source>%1 (before rotation)</source>
        <translation>%1（轮转前）</translation>
    </message>
    <message>
        <source>%1 was rotated. Its earlier events are kept, and the new file is followed.</source>
        <translation>%1 已轮转。此前的事件已保留，现在跟踪新文件。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>The output would go to a file that is being read as %1. Choose another.</source>
        <translation>输出的目标文件正作为 %1 被读取。请选择其他文件。</translation>
    </message>
    <message>
        <source>Only the cluster command can be given, not a pipeline.</source>
        <translation>只能指定 cluster 命令，不能使用管道。</translation>
    </message>
    <message>
        <source>A name or a value is missing.</source>
        <translation>缺少名称或值。</translation>
    </message>
    <message>
        <source>%1 is true or false, not &quot;%2&quot;.</source>
        <translation>%1 应为 true 或 false，不能是“%2”。</translation>
    </message>
    <message>
        <source>Only one field can be clustered, not &quot;%1&quot; too.</source>
        <translation>只能对一个字段聚类，不能再指定“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>The command starts with &quot;cluster FIELD&quot;.</source>
        <translation>命令应以“cluster FIELD”开头。</translation>
    </message>
    <message>
        <source>The field is missing, as in &quot;cluster message t=0.8&quot;.</source>
        <translation>缺少字段，正确写法如“cluster message t=0.8”。</translation>
    </message>
    <message>
        <source>Two columns would be named %1. Choose another name.</source>
        <translation>将有两列同名为 %1。请选择其他名称。</translation>
    </message>
    <message>
        <source>The threshold is a number from 0 to 1 in steps of 0.001, not &quot;%1&quot;.</source>
        <translation>阈值应为 0 到 1 之间的数，步长为 0.001，不能是“%1”。</translation>
    </message>
    <message>
        <source>The mask pattern “%1” is not a valid regular expression: %2</source>
        <translation>掩码模式“%1”不是有效的正则表达式：%2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>第 %1 个事件</translation>
    </message>
    <message>
        <source>Lines %1 – %2</source>
        <translation>第 %1 – %2 行</translation>
    </message>
    <message>
        <source>Events %1 – %2</source>
        <translation>第 %1 – %2 个事件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln 个事件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>之前还有 %1 个</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>之后还有 %1 个</translation>
    </message>
    <message>
        <source>%1 without a time</source>
        <translation>%1 个不带时间</translation>
    </message>
    <message>
        <source>%1 per bar</source>
        <translation>每柱 %1</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>事件数：%1</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选中：%1</translation>
    </message>
    <message>
        <source>More than %1 cannot be copied. Export the events instead.</source>
        <translation>无法复制超过 %1 的内容。请改为导出事件。</translation>
    </message>
    <message>
        <source>%1 has no events.</source>
        <translation>%1 中没有事件。</translation>
    </message>
    <message>
        <source>These events have no times. Enter a line number.</source>
        <translation>这些事件不带时间。请输入行号。</translation>
    </message>
    <message>
        <source>“%1” is neither a line number nor a time.</source>
        <translation>“%1”既不是行号，也不是时间。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>command (key)</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Copy &amp;Events</source>
        <translation>复制事件(&amp;E)</translation>
    </message>
    <message>
        <source>Copy Events as Mar&amp;kdown</source>
        <translation>将事件复制为 Markdown(&amp;K)</translation>
    </message>
    <message>
        <source>Select &amp;All Events</source>
        <translation>选择全部事件(&amp;A)</translation>
    </message>
    <message>
        <source>Show in the &amp;Whole Log</source>
        <translation>在完整日志中显示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Find in Events…</source>
        <translation>在事件中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Go to &amp;Line or Time…</source>
        <translation>转到行或时间(&amp;L)…</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>下一个错误(&amp;E)</translation>
    </message>
    <message>
        <source>Previous E&amp;rror</source>
        <translation>上一个错误(&amp;R)</translation>
    </message>
    <message>
        <source>Toggle Book&amp;mark</source>
        <translation>添加或移除书签(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Bookmark</source>
        <translation>上一个书签(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Event F&amp;ields</source>
        <translation>事件字段(&amp;I)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>增大字号(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>减小字号(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>默认字号(&amp;N)</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>完整日志</translation>
    </message>
    <message>
        <source>No events to show</source>
        <translation>没有可显示的事件</translation>
    </message>
    <message>
        <source>Select a row to read its events here.</source>
        <translation>选择一行，即可在此查看其事件。</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>暂无事件</translation>
    </message>
    <message>
        <source>The log is still being read.</source>
        <translation>日志仍在读取中。</translation>
    </message>
    <message>
        <source>The log has no events</source>
        <translation>日志中没有事件</translation>
    </message>
    <message>
        <source>No events match</source>
        <translation>没有匹配的事件</translation>
    </message>
    <message>
        <source>Select another row, or widen the search, levels or range.</source>
        <translation>请选择其他行，或放宽搜索条件、级别或范围。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>已标记：%1</translation>
    </message>
    <message>
        <source>The listed events are marked</source>
        <translation>已标记列表中的事件</translation>
    </message>
    <message>
        <source>Go to line or time</source>
        <translation>转到行或时间</translation>
    </message>
    <message>
        <source>For example 1200, app.log:1200, 10:41 or 2024-03-09 10:41:07</source>
        <translation>例如 1200、app.log:1200、10:41 或 2024-03-09 10:41:07</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>复制“%1”</translation>
    </message>
    <message>
        <source>Find “%1”</source>
        <translation>查找“%1”</translation>
    </message>
    <message>
        <source>Show Only Events with “%1”</source>
        <translation>仅显示含“%1”的事件</translation>
    </message>
    <message>
        <source>… and %1 more. Copy the event to get all of it.</source>
        <translation>…还有 %1。复制此事件可获得完整内容。</translation>
    </message>
    <message>
        <source>This event can no longer be read.</source>
        <translation>此事件已无法读取。</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s). Copy the event to get all of it.</source>
        <translation>
            <numerusform>…还有 %Ln 行。复制此事件可获得完整内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sample log</source>
        <translation>示例日志</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>A later release of Thresher wrote the settings in %1. They are left as they are, and the defaults are used.</source>
        <translation>%1 中的设置由较新版本的 Thresher 写入。这些设置将保持原样，当前使用默认设置。</translation>
    </message>
    <message>
        <source>The settings could not be written to %1.</source>
        <translation>无法将设置写入 %1。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增多</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>范围外</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>范围内</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率变化</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后出现</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Why rare</source>
        <translation>罕见原因</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Rows are numbered in the order of their first events.</source>
        <translation>各行按其首个事件的先后顺序编号。</translation>
    </message>
    <message>
        <source>How many times more or less frequent the events have become.</source>
        <translation>事件出现频率升高或降低的倍数。</translation>
    </message>
    <message>
        <source>The worst level among the row&apos;s events.</source>
        <translation>此行事件中最严重的级别。</translation>
    </message>
    <message>
        <source>The row&apos;s events along the timeline. It sorts by the time of the peak.</source>
        <translation>此行事件在时间线上的分布。此列按峰值时间排序。</translation>
    </message>
    <message>
        <source>The row&apos;s first event.</source>
        <translation>此行的首个事件。</translation>
    </message>
    <message>
        <source>Trace</source>
        <comment>level</comment>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Debug</source>
        <comment>level</comment>
        <translation>调试</translation>
    </message>
    <message>
        <source>Info</source>
        <comment>level</comment>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warning</source>
        <comment>level</comment>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>level</comment>
        <translation>错误</translation>
    </message>
    <message>
        <source>Fatal</source>
        <comment>level</comment>
        <translation>致命</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>无级别</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>percentage</comment>
        <translation>%1%</translation>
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
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <comment>days</comment>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>1 event</source>
        <translation>1 个事件</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 个事件</translation>
    </message>
    <message>
        <source>Store logs in ClickHouse, and mine them there.</source>
        <translation>将日志存入 ClickHouse，并在其中挖掘。</translation>
    </message>
    <message>
        <source>The server&apos;s HTTP or HTTPS address. Required.</source>
        <translation>服务器的 HTTP 或 HTTPS 地址。必填。</translation>
    </message>
    <message>
        <source>The table, or database.table. Default: logs_ingest.</source>
        <translation>表名，或“数据库名.表名”。默认值：logs_ingest。</translation>
    </message>
    <message>
        <source>The column for each event&apos;s whole text. Default: Body.</source>
        <translation>存放每个事件完整文本的列。默认值：Body。</translation>
    </message>
    <message>
        <source>A column for each event&apos;s time.</source>
        <translation>存放每个事件时间的列。</translation>
    </message>
    <message>
        <source>The field that goes into the column Service.</source>
        <translation>要写入 Service 列的字段。</translation>
    </message>
    <message>
        <source>Go on with the load that printed this checkpoint.</source>
        <translation>继续执行输出此检查点的那次导入。</translation>
    </message>
    <message>
        <source>Into the tables of thresh clickhouse schema</source>
        <translation>导入 thresh clickhouse schema 生成的表</translation>
    </message>
    <message>
        <source>Name the server with --url URL.</source>
        <translation>请用 --url URL 指定服务器。</translation>
    </message>
    <message>
        <source>Events stored in %1: %2.</source>
        <translation>已存入 %1 的事件数：%2。</translation>
    </message>
    <message>
        <source>Insert a log&apos;s events into a table.</source>
        <translation>将日志的事件插入表中。</translation>
    </message>
    <message>
        <source>ClickHouse</source>
        <translation>ClickHouse</translation>
    </message>
    <message>
        <source>The table, or database.table.</source>
        <translation>表名，或“数据库名.表名”。</translation>
    </message>
    <message>
        <source>The text to group. Default: Body.</source>
        <translation>要分组的文本。默认值：Body。</translation>
    </message>
    <message>
        <source>Keep the rows for which this condition holds.</source>
        <translation>保留满足此条件的行。</translation>
    </message>
    <message>
        <source>Refuse a table with more shapes. Default: 200000.</source>
        <translation>表的形态数超过此值时拒绝处理。默认值：200000。</translation>
    </message>
    <message>
        <source>The options for a table need --clickhouse URL.</source>
        <translation>与表有关的选项需要配合 --clickhouse URL 使用。</translation>
    </message>
    <message>
        <source>Querying</source>
        <translation>正在查询</translation>
    </message>
    <message>
        <source>Rows that are in no group because %1 is NULL: %2.</source>
        <translation>因 %1 为 NULL 而不属于任何分组的行数：%2。</translation>
    </message>
    <message>
        <source>No row of %1 was selected.</source>
        <translation>未选中 %1 中的任何行。</translation>
    </message>
    <message>
        <source>Give files or --clickhouse, not both.</source>
        <translation>请指定文件或 --clickhouse，两者不能同时使用。</translation>
    </message>
    <message>
        <source>--clickhouse needs --table NAME.</source>
        <translation>--clickhouse 需要配合 --table NAME 使用。</translation>
    </message>
    <message>
        <source>--clickhouse gives a row for each group, not for each event.</source>
        <translation>--clickhouse 按分组逐行输出，不能按事件逐行输出。</translation>
    </message>
    <message>
        <source>With --clickhouse, filter with --sql-where.</source>
        <translation>使用 --clickhouse 时，请用 --sql-where 筛选。</translation>
    </message>
    <message>
        <source>With --clickhouse, name the text with --column.</source>
        <translation>使用 --clickhouse 时，请用 --column 指定文本列。</translation>
    </message>
    <message>
        <source>The field that names an event&apos;s service. Each gets its own templates. Give the same to load.</source>
        <translation>表示事件所属服务的字段。每个服务都有各自的模板。运行 load 时请指定同一字段。</translation>
    </message>
    <message>
        <source>The view over all lines, and the start of the other names. Default: logs.</source>
        <translation>涵盖所有行的视图的名称，也是其他名称的前缀。默认值：logs。</translation>
    </message>
    <message>
        <source>A table with typed columns for each service (the default), or one table with a Map.</source>
        <translation>每个服务一张表，各列带类型（默认）；或只用一张含 Map 的表。</translation>
    </message>
    <message>
        <source>Add ON CLUSTER and Distributed tables.</source>
        <translation>添加 ON CLUSTER 和 Distributed 表。</translation>
    </message>
    <message>
        <source>Tables for a log</source>
        <translation>为日志生成表</translation>
    </message>
    <message>
        <source>A table for each file</source>
        <translation>每个文件一张表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither typed nor map.</source>
        <translation>“%1”既不是 typed，也不是 map。</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>正在设计</translation>
    </message>
    <message>
        <source>Services: %1. Templates: %2. They cover %3 of %4 sampled events.</source>
        <translation>服务数：%1。模板数：%2。覆盖了 %4 个抽样事件中的 %3 个。</translation>
    </message>
    <message>
        <source>Write the SQL for tables that store lines by template.</source>
        <translation>生成建表 SQL，以按模板存储日志行。</translation>
    </message>
    <message>
        <source>The ClickHouse user. The password comes from CLICKHOUSE_PASSWORD.</source>
        <translation>ClickHouse 用户。密码取自 CLICKHOUSE_PASSWORD。</translation>
    </message>
    <message>
        <source>Ask for the password instead.</source>
        <translation>改为提示输入密码。</translation>
    </message>
    <message>
        <source>Seconds without a sign of life from the server. Default: 30.</source>
        <translation>允许服务器无响应的秒数。默认值：30。</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>密码：</translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Set CLICKHOUSE_PASSWORD instead.</source>
        <translation>没有可用于输入密码的终端。请改为设置 CLICKHOUSE_PASSWORD。</translation>
    </message>
    <message>
        <source>What ClickHouse sends and gets</source>
        <translation>ClickHouse 发送和接收的内容</translation>
    </message>
    <message>
        <source>Mine templates as an executable function of ClickHouse.</source>
        <translation>作为 ClickHouse 的可执行函数挖掘模板。</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The settings as a cluster command of PPL or SPL.</source>
        <translation>以 PPL 或 SPL 的 cluster 命令形式指定设置。</translation>
    </message>
    <message>
        <source>The kinds of event in a log</source>
        <translation>日志中有哪几类事件</translation>
    </message>
    <message>
        <source>Rare warnings and errors</source>
        <translation>罕见的警告和错误</translation>
    </message>
    <message>
        <source>Every event with its label, for a spreadsheet</source>
        <translation>每个事件及其标签，供电子表格使用</translation>
    </message>
    <message>
        <source>As in OpenSearch or Splunk</source>
        <translation>沿用 OpenSearch 或 Splunk 的写法</translation>
    </message>
    <message>
        <source>Rename the column cluster_label.</source>
        <translation>重命名 cluster_label 列。</translation>
    </message>
    <message>
        <source>Rename the column cluster_count.</source>
        <translation>重命名 cluster_count 列。</translation>
    </message>
    <message>
        <source>Leave out the column cluster_count.</source>
        <translation>省略 cluster_count 列。</translation>
    </message>
    <message>
        <source>Group similar events: a row for each cluster.</source>
        <translation>将相似的事件分组：每个聚类一行。</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Exit with status 3 if a cluster is new, and has this level or a worse one.</source>
        <translation>如果有新增聚类达到此级别或更严重，则以状态码 3 退出。</translation>
    </message>
    <message>
        <source>Leave out the rows that are the same.</source>
        <translation>省略没有变化的行。</translation>
    </message>
    <message>
        <source>What changed since yesterday</source>
        <translation>与昨天相比有哪些变化</translation>
    </message>
    <message>
        <source>Fail a build that logs a new kind of error</source>
        <translation>日志中出现新类型的错误时让构建失败</translation>
    </message>
    <message>
        <source>%1 has new kinds of event.</source>
        <translation>%1 中有新类型的事件。</translation>
    </message>
    <message>
        <source>Show what is new, gone, more or less frequent.</source>
        <translation>显示新增、消失、增多或减少的事件。</translation>
    </message>
    <message>
        <source>How a log is read</source>
        <translation>查看日志的读取方式</translation>
    </message>
    <message>
        <source>The errors that are not about a timeout</source>
        <translation>与超时无关的错误</translation>
    </message>
    <message>
        <source>List the events as they were read.</source>
        <translation>按读取结果列出事件。</translation>
    </message>
    <message>
        <source>The field to group. Default: message. _raw is the whole event.</source>
        <translation>要分组的字段。默认值：message。_raw 表示整个事件。</translation>
    </message>
    <message>
        <source>Group apart for each value of this field, which becomes a column.</source>
        <translation>按此字段的每个值分别分组，此字段将单独成为一列。</translation>
    </message>
    <message>
        <source>What is hidden before texts are compared. Default: values, such as numbers, ids, addresses and times.</source>
        <translation>比较文本前要隐去的内容。默认值：values，即数字、ID、地址、时间等。</translation>
    </message>
    <message>
        <source>Also mask each match, or its first group. May be repeated.</source>
        <translation>对每处匹配或其第一个捕获组也应用掩码。可多次指定。</translation>
    </message>
    <message>
        <source>The characters between tokens. Default: all of ASCII but letters, digits and _.</source>
        <translation>分隔词元的字符。默认值：除字母、数字和 _ 以外的所有 ASCII 字符。</translation>
    </message>
    <message>
        <source>How similar events must be, from 0 to 1. Default: 0.8.</source>
        <translation>事件须达到的相似度，范围为 0 到 1。默认值：0.8。</translation>
    </message>
    <message>
        <source>Compare tokens in their positions (the default), tokens in any order, or triples of characters.</source>
        <translation>按位置比较词元（默认）、不计顺序比较词元，或比较字符三元组。</translation>
    </message>
    <message>
        <source>Join the most similar first event (the default), or any similar event, whatever the order of the lines.</source>
        <translation>归入首个事件最相似的聚类（默认），或与任一相似事件归为一类，不受行顺序影响。</translation>
    </message>
    <message>
        <source>Events that fit none of the first N clusters get label 0.</source>
        <translation>无法归入前 N 个聚类的事件，其标签为 0。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Hide what is muted in the window, or in this list.</source>
        <translation>隐藏在窗口中或此列表中屏蔽的内容。</translation>
    </message>
    <message>
        <source>Muted events that are hidden: %1.</source>
        <translation>因屏蔽而隐藏的事件数：%1。</translation>
    </message>
    <message>
        <source>A row for each event instead, with its label.</source>
        <translation>改为每个事件一行，并附上其标签。</translation>
    </message>
    <message>
        <source>Shows the kinds of event in a log. Each command has a --help of its own.</source>
        <translation>显示日志中有哪几类事件。每个命令都有各自的 --help。</translation>
    </message>
    <message>
        <source>The rare ones, the worst first</source>
        <translation>罕见的事件，最严重的在前</translation>
    </message>
    <message>
        <source>Write to this file, whole or not at all. - is standard output.</source>
        <translation>写入此文件，要么完整写入，要么完全不写。- 表示标准输出。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Default: table.</source>
        <translation>默认值：table。</translation>
    </message>
    <message>
        <source>Start CSV with a byte order mark, which Excel needs for UTF-8.</source>
        <translation>在 CSV 开头写入字节顺序标记，Excel 需要它来识别 UTF-8。</translation>
    </message>
    <message>
        <source>Fit a table to this many columns. With 0 nothing is cut. Default: the terminal&apos;s width, or 0.</source>
        <translation>将表格宽度限制为此字符数。为 0 时不截断。默认值：终端宽度，或 0。</translation>
    </message>
    <message>
        <source>--bom needs --format csv.</source>
        <translation>--bom 需要配合 --format csv 使用。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Packed %1 into %2, a ratio of %3.</source>
        <translation>已将 %1 打包为 %2，压缩比为 %3。</translation>
    </message>
    <message>
        <source>The file to pack, which stays as it is. None, or -, is standard input.</source>
        <translation>要打包的文件，其本身保持不变。省略或指定 - 表示标准输入。</translation>
    </message>
    <message>
        <source>A smaller archive, which is slower to pack and to read.</source>
        <translation>生成更小的归档，但打包和读取更慢。</translation>
    </message>
    <message>
        <source>List the N costliest templates and columns. Default: 10.</source>
        <translation>列出占用空间最多的 N 个模板和列。默认值：10。</translation>
    </message>
    <message>
        <source>Of that list. Default: table.</source>
        <translation>该列表的格式。默认值：table。</translation>
    </message>
    <message>
        <source>Pack a log</source>
        <translation>打包日志</translation>
    </message>
    <message>
        <source>Read the archive like any log</source>
        <translation>像读取普通日志一样读取归档</translation>
    </message>
    <message>
        <source>An archive holds one file. To pack several, use tar first.</source>
        <translation>一个归档只能包含一个文件。要打包多个文件，请先使用 tar。</translation>
    </message>
    <message>
        <source>Name the archive with -o, as in -o app.thr.</source>
        <translation>请用 -o 指定归档名称，例如 -o app.thr。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>Pack a log into a small archive, losing no byte.</source>
        <translation>将日志无损打包为小巧的归档。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2026-03-01 or 2026-03-01T10:00:00.</source>
        <translation>“%1”不是有效的时间，正确写法如 2026-03-01 或 2026-03-01T10:00:00。</translation>
    </message>
    <message>
        <source>The log&apos;s format, which is inferred by default. With lines, each line is an event and all of it the message.</source>
        <translation>日志的格式，默认自动推断。指定 lines 时，每行为一个事件，整行内容即为消息。</translation>
    </message>
    <message>
        <source>The first line of each event. Named groups, such as (?P&lt;time&gt;...), are its fields.</source>
        <translation>匹配每个事件首行的模式。命名捕获组（如 (?P&lt;time&gt;...)）即为事件的字段。</translation>
    </message>
    <message>
        <source>Default: UTF-8, or what a byte order mark says.</source>
        <translation>默认值：UTF-8，或由字节顺序标记决定。</translation>
    </message>
    <message>
        <source>The year of the first event, for dates without one.</source>
        <translation>首个事件的年份，用于不带年份的日期。</translation>
    </message>
    <message>
        <source>How to read a date like 03/04/2026.</source>
        <translation>如何解读 03/04/2026 这样的日期。</translation>
    </message>
    <message>
        <source>For times without an offset: a name such as Europe/Berlin, or an offset such as +02:00.</source>
        <translation>用于不带偏移量的时间：时区名称（如 Europe/Berlin）或偏移量（如 +02:00）。</translation>
    </message>
    <message>
        <source>Keep the events from this time on.</source>
        <translation>保留此时间及之后的事件。</translation>
    </message>
    <message>
        <source>Keep the events before this time.</source>
        <translation>保留此时间之前的事件。</translation>
    </message>
    <message>
        <source>Files and folders, packed or not, which are read as one log. None, or -, is standard input.</source>
        <translation>要作为一份日志读取的文件和文件夹，是否打包均可。省略或指定 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>--since is later than --until, so no event could pass.</source>
        <translation>--since 晚于 --until，因此不会有符合条件的事件。</translation>
    </message>
    <message>
        <source>No event passes the filter.</source>
        <translation>没有符合筛选条件的事件。</translation>
    </message>
    <message>
        <source>Default: one for each core.</source>
        <translation>默认值：每个核心一个。</translation>
    </message>
    <message>
        <source>Reading standard input, as no file was given. Ctrl-D ends it.</source>
        <translation>未指定文件，正在读取标准输入。按 Ctrl-D 结束。</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>Begin with one of the commands %1.</source>
        <translation>请以下列命令之一开头：%1。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>It takes a whole number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>应为 %1 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>The events of this template instead, with a column for each slot.</source>
        <translation>改为列出此模板的事件，每个变量一列。</translation>
    </message>
    <message>
        <source>The logging statements behind a log</source>
        <translation>产生日志的各条日志语句</translation>
    </message>
    <message>
        <source>Every event with its values</source>
        <translation>每个事件及其变量值</translation>
    </message>
    <message>
        <source>One template&apos;s values, for a spreadsheet</source>
        <translation>单个模板的变量值，供电子表格使用</translation>
    </message>
    <message>
        <source>--id cannot be combined with --labelonly or --rare.</source>
        <translation>--id 不能与 --labelonly 或 --rare 同时使用。</translation>
    </message>
    <message>
        <source>There is no template %1. The log has %2.</source>
        <translation>模板 %1 不存在。日志中共有 %2 个模板。</translation>
    </message>
    <message>
        <source>Find the logging statements: a row for each.</source>
        <translation>找出日志语句：每条语句一行。</translation>
    </message>
    <message>
        <source>All from byte %1 of the original on is lost.</source>
        <translation>原文件自字节 %1 起的内容已全部丢失。</translation>
    </message>
    <message>
        <source>The bytes from %1 up to %2 of the original are lost.</source>
        <translation>原文件从字节 %1 到字节 %2 之前的内容已丢失。</translation>
    </message>
    <message>
        <source>What &quot;thresh pack&quot; wrote. None, or -, is standard input.</source>
        <translation>“thresh pack”生成的归档。省略或指定 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Write the sound blocks of a damaged archive, and say what is lost. The exit status is 1 if anything is.</source>
        <translation>输出受损归档中完好的数据块，并报告丢失的部分。如有丢失，退出状态码为 1。</translation>
    </message>
    <message>
        <source>Get the original back</source>
        <translation>还原原文件</translation>
    </message>
    <message>
        <source>Search it with another tool</source>
        <translation>用其他工具搜索其内容</translation>
    </message>
    <message>
        <source>unpack takes one archive.</source>
        <translation>unpack 只接受一个归档。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解包</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>无法解包 %1：%2</translation>
    </message>
    <message>
        <source>Get the original bytes back from an archive.</source>
        <translation>从归档中逐字节还原原文件。</translation>
    </message>
    <message>
        <source>Shows the kinds of event in a log, which are rare, and what changed.
For scripts and terminals there is thresh.</source>
        <translation>显示日志中有哪几类事件、哪些罕见，以及有何变化。
在脚本和终端中请使用 thresh。</translation>
    </message>
    <message>
        <source>Open the built-in sample.</source>
        <translation>打开内置示例。</translation>
    </message>
    <message>
        <source>The most events in one INSERT. Default: 20000.</source>
        <translation>单条 INSERT 最多包含的事件数。默认值：20000。</translation>
    </message>
    <message>
        <source>Refuse to cluster if it would take more steps. 0 is no limit. Default: 300000000000, 5 to 15 minutes.</source>
        <translation>若聚类所需步数更多则拒绝执行。0 表示不限。默认：300000000000，即 5 到 15 分钟。</translation>
    </message>
    <message>
        <source>Comparing these %1 shapes would take about %2 steps, and the limit is %3.</source>
        <translation>比较这 %1 种形态约需 %2 步，而上限为 %3。</translation>
    </message>
    <message>
        <source>With --threshold %1 it is within the limit.</source>
        <translation>使用 --threshold %1 则不会超过上限。</translation>
    </message>
    <message>
        <source>With --max-steps 0 there is no limit.</source>
        <translation>使用 --max-steps 0 则不设上限。</translation>
    </message>
    <message>
        <source>The cap on clusters, %1, was reached. Events with label 0, which fit none: %2.</source>
        <translation>聚类数已达上限 %1。无法归入任何聚类、标签为 0 的事件数：%2。</translation>
    </message>
    <message>
        <source>It takes a whole number of at least %1, not &quot;%2&quot;.</source>
        <translation>应为不小于 %1 的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>The line pattern is not a valid regular expression: %1.</source>
        <translation>行模式不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>%1 is gone. It will be followed if it comes back.</source>
        <translation>%1 已不存在。若再次出现，将继续跟踪。</translation>
    </message>
    <message>
        <source>Muted events that are hidden: %1, up to the level %2.</source>
        <translation>因屏蔽而隐藏的事件数：%1，最高级别为 %2。</translation>
    </message>
    <message>
        <source>The archive&apos;s signature is damaged.</source>
        <translation>归档的签名已损坏。</translation>
    </message>
    <message>
        <source>It answered with the HTTP status 400. Check that the port is for HTTP.</source>
        <translation>服务器返回 HTTP 状态 400。请检查该端口是否为 HTTP 端口。</translation>
    </message>
    <message>
        <source>The table %1 has a column Service. Give the --by that its schema was made with.</source>
        <translation>表 %1 含有 Service 列。请给出生成其表结构时所用的 --by。</translation>
    </message>
    <message>
        <source>%1 has more rows than this checkpoint accounts for, so the load may have been resumed before. If others wrote those rows, resume with %2.</source>
        <translation>%1 的行数多于此检查点所记录的数量，加载可能已续传过。若这些行由他人写入，请用 %2 继续。</translation>
    </message>
    <message>
        <source>The checkpoint is of other events or another table. Resume with the files and options of the interrupted load.</source>
        <translation>该检查点属于其他事件或其他表。请使用被中断的那次加载的文件和选项继续。</translation>
    </message>
    <message numerus="yes">
        <source>%n sampled event(s) spell their time in a way that the SQL does not read. Such lines are stored with a Time in 1970.</source>
        <translation>
            <numerusform>样本中有 %n 个事件的时间写法无法被该 SQL 读取。这些行的 Time 将存为 1970 年。</numerusform>
        </translation>
    </message>
    <message>
        <source>With --clickhouse, the options for reading files do not apply.</source>
        <translation>使用 --clickhouse 时，读取文件的选项不适用。</translation>
    </message>
    <message>
        <source>If the file is compressed, pipe the log inside it to thresh pack instead.</source>
        <translation>若该文件已被压缩，请改为将其中的日志通过管道传给 thresh pack。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: No block is sound.</source>
        <translation>无法解包 %1：没有完好的块。</translation>
    </message>
    <message>
        <source>The file goes on after the archive&apos;s end, and that part was left out.</source>
        <translation>归档结束后文件中还有内容，该部分已略去。</translation>
    </message>
    <message>
        <source>The rate of failures rose by a factor of %1.</source>
        <translation>失败率升至原来的 %1 倍。</translation>
    </message>
    <message>
        <source>The rate of failures fell by a factor of %1.</source>
        <translation>失败率降至原来的 1/%1。</translation>
    </message>
    <message>
        <source>The total of events per hour rose by a factor of %1.</source>
        <translation>每小时的事件总数升至原来的 %1 倍。</translation>
    </message>
    <message>
        <source>The total of events per hour fell by a factor of %1.</source>
        <translation>每小时的事件总数降至原来的 1/%1。</translation>
    </message>
    <message>
        <source>The total of events rose by a factor of %1.</source>
        <translation>事件总数升至原来的 %1 倍。</translation>
    </message>
    <message>
        <source>The total of events fell by a factor of %1.</source>
        <translation>事件总数降至原来的 1/%1。</translation>
    </message>
    <message>
        <source>More than %L1 events hold this value. Search for it instead.</source>
        <translation>含有此值的事件超过 %L1 个。请改用搜索。</translation>
    </message>
    <message>
        <source>Logged as fatal.</source>
        <translation>记录为致命级别。</translation>
    </message>
    <message>
        <source>Says %1.</source>
        <translation>含有 %1。</translation>
    </message>
    <message>
        <source>Reports a failure.</source>
        <translation>报告了失败。</translation>
    </message>
    <message>
        <source>Reports trouble.</source>
        <translation>报告了问题。</translation>
    </message>
    <message>
        <source>Reports a failed exit.</source>
        <translation>报告了异常退出。</translation>
    </message>
    <message>
        <source>Counts failures.</source>
        <translation>统计了失败次数。</translation>
    </message>
    <message>
        <source>Follows the failure on line %1.</source>
        <translation>紧随第 %1 行的失败之后。</translation>
    </message>
    <message>
        <source>Before the failed exit on line %1.</source>
        <translation>位于第 %1 行的异常退出之前。</translation>
    </message>
    <message>
        <source>Near the end.</source>
        <translation>接近末尾。</translation>
    </message>
    <message>
        <source>Like %1 other events, but with %2.</source>
        <translation>与另外 %1 个事件相似，但多了 %2。</translation>
    </message>
    <message>
        <source>Like %1 other events, but without %2.</source>
        <translation>与另外 %1 个事件相似，但少了 %2。</translation>
    </message>
    <message>
        <source>Like %1 other events, but it went worse.</source>
        <translation>与另外 %1 个事件相似，但结果更差。</translation>
    </message>
    <message>
        <source>Like %1 other events, but it went better.</source>
        <translation>与另外 %1 个事件相似，但结果更好。</translation>
    </message>
    <message>
        <source>Common for another value of %1.</source>
        <translation>在 %1 取其他值时常见。</translation>
    </message>
    <message>
        <source>Like %1 other events, but arranged otherwise.</source>
        <translation>与另外 %1 个事件相似，但排列不同。</translation>
    </message>
    <message>
        <source>Rare words: %1.</source>
        <translation>罕见的词：%1。</translation>
    </message>
    <message>
        <source>Unlike anything common.</source>
        <translation>与常见事件均不相似。</translation>
    </message>
    <message>
        <source>Points to %1:%2.</source>
        <translation>指向 %1:%2。</translation>
    </message>
    <message>
        <source>In red.</source>
        <translation>以红色显示。</translation>
    </message>
    <message>
        <source>In a one-off run.</source>
        <translation>位于一次性片段中。</translation>
    </message>
    <message>
        <source>“%1” saves the sound blocks.</source>
        <translation>“%1”可挽救完好的数据块。</translation>
    </message>
    <message>
        <source>The user&apos;s profile drops rows from every answer, as the setting offset does. Use a profile that does not.</source>
        <translation>该用户的配置文件会从每个响应中丢弃部分行（例如 offset 设置）。请使用不会丢弃行的配置文件。</translation>
    </message>
    <message numerus="yes">
        <source>It cut the answer short after %n row(s). Remove the setting limit from the user&apos;s profile, or select fewer rows with an SQL condition.</source>
        <translation>
            <numerusform>服务器在 %n 行之后截断了响应。请从该用户的配置文件中移除 limit 设置，或用 SQL 条件减少所选的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The user&apos;s profile has %1, so an answer may lack rows without saying so. Remove that setting, or give the user readonly = 2.</source>
        <translation>该用户的配置文件含有 %1，因此响应可能缺少部分行且没有任何提示。请移除该设置，或为该用户设置 readonly = 2。</translation>
    </message>
    <message>
        <source>A user name cannot hold a colon. Type the password when asked, or set CLICKHOUSE_PASSWORD.</source>
        <translation>用户名不能包含冒号。请在提示时输入密码，或设置 CLICKHOUSE_PASSWORD。</translation>
    </message>
    <message>
        <source>The password would go to %1 unencrypted. Use an https:// address.</source>
        <translation>密码将以明文发送到 %1。请使用 https:// 地址。</translation>
    </message>
    <message>
        <source>%1 allows it all the same.</source>
        <translation>如仍要发送，请使用 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be compared with the values of “%2”. They must be numbers, with a unit of the same kind or with none.</source>
        <translation>%1 无法与“%2”的值比较。这些值必须是数字，且带有同类单位或不带单位。</translation>
    </message>
    <message>
        <source>To bound the time, name the table&apos;s column of times.</source>
        <translation>要限定时间范围，请指定表的时间列。</translation>
    </message>
    <message>
        <source>“%1” has more than %2 values. Search it with = or with a regex, as in ~/^api-/.</source>
        <translation>“%1”的值超过 %2 种。请用 = 或正则表达式搜索，例如 ~/^api-/。</translation>
    </message>
    <message>
        <source>The table %1 has more than the limit of %2 shapes. Select fewer rows with an SQL condition, or mask more.</source>
        <translation>表 %1 的形态数超过 %2 的上限。请用 SQL 条件减少所选的行，或对更多内容应用掩码。</translation>
    </message>
    <message>
        <source>%1 raises the limit.</source>
        <translation>可用 %1 提高上限。</translation>
    </message>
    <message>
        <source>To count over time, name the table&apos;s column of times.</source>
        <translation>要按时间统计，请指定表的时间列。</translation>
    </message>
    <message>
        <source>The server is still working on the last batch. Resume again when it has finished.</source>
        <translation>服务器仍在处理上一批数据。请待其完成后再继续。</translation>
    </message>
    <message>
        <source>No event has a time, and the column %1 cannot be NULL. Leave out --time-column, or make the column Nullable.</source>
        <translation>所有事件都不带时间，而列 %1 不能为 NULL。请去掉 --time-column，或将该列设为 Nullable。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Internal error of an unknown kind.</source>
        <translation>未知类型的内部错误。</translation>
    </message>
    <message>
        <source>%1, from line %2: %3</source>
        <translation>%1，自第 %2 行起：%3</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or replace it with --force.</source>
        <translation>%1 已存在。请选择其他名称，或用 --force 将其替换。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of up to 100 years, such as +90s or -1h30m.</source>
        <translation>“%1”不是 100 年以内的有效时长，正确写法如 +90s 或 -1h30m。</translation>
    </message>
    <message>
        <source>There would be more rows than the limit of %L1. Group by fields with fewer values, or by longer stretches of time.</source>
        <translation>行数将超过 %L1 的上限。请按取值更少的字段或更长的时间段分组。</translation>
    </message>
    <message>
        <source>No value of “%1” is exactly “%2”.</source>
        <translation>“%1”没有恰好为“%2”的值。</translation>
    </message>
    <message>
        <source>OR has no term after it, so it is searched for as text.</source>
        <translation>OR 后面没有搜索项，因此将作为文本搜索。</translation>
    </message>
    <message>
        <source>“%1” is no address range. Write a whole address, a slash, and at most 32 bits, or 128 for IPv6: 10.2.0.0/16.</source>
        <translation>“%1”不是地址范围。请写出完整地址、斜杠和位数（最多 32，IPv6 最多 128）：10.2.0.0/16。</translation>
    </message>
    <message>
        <source>“=” compares the exact text. A list or a pattern is written “%1”, but no value fits that either.</source>
        <translation>“=”比较的是完全相同的文本。列表或模式应写作“%1”，但也没有值与之匹配。</translation>
    </message>
    <message>
        <source>A parenthesis has no partner, so it is searched for as text.</source>
        <translation>有一个括号未配对，因此将作为文本搜索。</translation>
    </message>
    <message>
        <source>In ClickHouse, the fields are the columns, the keys of maps, and the key=value pairs in the message.</source>
        <translation>在 ClickHouse 中，字段是各列、Map 的键以及消息中的 key=value 对。</translation>
    </message>
    <message>
        <source>What looks like syntax here is searched for as text.</source>
        <translation>此处看似语法的内容将作为文本搜索。</translation>
    </message>
    <message>
        <source>No event seems to have the field “%1”. Nearest: %2.</source>
        <translation>似乎所有事件都没有“%1”字段。最接近的有：%2。</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 您要找的是“%2”吗？</translation>
    </message>
    <message>
        <source>The pattern is too long.</source>
        <translation>模式过长。</translation>
    </message>
    <message>
        <source>%1 cannot be compared with values such as “%2”, and does not hold for them. Write it with a unit of their kind, or with none if they have none.</source>
        <translation>%1 无法与“%2”这样的值比较，因此对这些值不成立。请使用与它们同类的单位；若它们不带单位，则不要写单位。</translation>
    </message>
    <message>
        <source>%1 cannot be compared, as no value of “%2” is a number.</source>
        <translation>%1 无法比较，因为“%2”的值都不是数字。</translation>
    </message>
    <message>
        <source>Parentheses can be nested %1 deep.</source>
        <translation>括号最多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>The line pattern matches none of the first lines, so they are read as plain text.</source>
        <translation>行模式与开头各行均不匹配，因此按纯文本读取。</translation>
    </message>
    <message>
        <source>Correct %1.</source>
        <translation>请更正 %1。</translation>
    </message>
    <message>
        <source>Several layouts in a container log</source>
        <translation>容器日志中的多种格式</translation>
    </message>
    <message>
        <source>A JSON record is nested deeper than the limit of %1 levels.</source>
        <translation>某条 JSON 记录的嵌套层数超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 reads it as text.</source>
        <translation>可用 %1 将其作为文本读取。</translation>
    </message>
    <message>
        <source>Journal export</source>
        <translation>Journal 导出格式</translation>
    </message>
    <message>
        <source>Records of one key to a line</source>
        <translation>每行一个键的记录</translation>
    </message>
    <message>
        <source>Table separated by blanks</source>
        <translation>以空格分隔的表格</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>Configuration Manager log</source>
        <translation>Configuration Manager 日志</translation>
    </message>
    <message>
        <source>Some times have no zone, and are taken as UTC.</source>
        <translation>部分时间不带时区，按 UTC 处理。</translation>
    </message>
    <message>
        <source>%1 gives another zone.</source>
        <translation>可用 %1 指定其他时区。</translation>
    </message>
    <message>
        <source>Dates are read with the month first, so the first is %1.</source>
        <translation>日期按月在前读取，因此首个日期为 %1。</translation>
    </message>
    <message>
        <source>Dates are read with the day before the month, so the first is %1.</source>
        <translation>日期按日在月前读取，因此首个日期为 %1。</translation>
    </message>
    <message>
        <source>Dates are read as year, month and day, so the first is %1.</source>
        <translation>日期按年、月、日读取，因此首个日期为 %1。</translation>
    </message>
    <message>
        <source>%1 changes that.</source>
        <translation>可用 %1 更改。</translation>
    </message>
    <message>
        <source>Some dates are possible only with day and month the other way round, and are read so, such as %1.</source>
        <translation>部分日期只有将日与月对调才有效，因此按对调后的顺序读取，例如 %1。</translation>
    </message>
    <message>
        <source>The dates have no year, so the first is taken to be in %1.</source>
        <translation>日期不带年份，因此假定首个日期在 %1 年。</translation>
    </message>
    <message>
        <source>%1 gives another year.</source>
        <translation>可用 %1 指定其他年份。</translation>
    </message>
    <message>
        <source>The times have no date and cover more than a day. All are put into the last 24 hours of the log.</source>
        <translation>时间不带日期，且跨度超过一天。所有时间均归入日志的最后 24 小时。</translation>
    </message>
    <message>
        <source>The time zone “%1” is unknown.</source>
        <translation>未知时区“%1”。</translation>
    </message>
    <message>
        <source>Give %1 a name such as Europe/Paris, or an offset such as +02:00.</source>
        <translation>请为 %1 指定时区名称（如 Europe/Paris）或偏移量（如 +02:00）。</translation>
    </message>
    <message>
        <source>The year must be between 1900 and 2999.</source>
        <translation>年份必须在 1900 到 2999 之间。</translation>
    </message>
    <message>
        <source>Slow events (%1) rose</source>
        <translation>慢事件（%1）增多</translation>
    </message>
    <message>
        <source>%1 fell silent</source>
        <translation>%1 不再输出日志</translation>
    </message>
    <message>
        <source>The log fell silent</source>
        <translation>日志中断</translation>
    </message>
    <message>
        <source>“%1” stopped</source>
        <translation>“%1”不再出现</translation>
    </message>
    <message>
        <source>Errors rose</source>
        <translation>错误增多</translation>
    </message>
    <message>
        <source>Warnings rose</source>
        <translation>警告增多</translation>
    </message>
    <message>
        <source>“%1” appeared</source>
        <translation>“%1”开始出现</translation>
    </message>
    <message>
        <source>“%1” rose</source>
        <translation>“%1”增多</translation>
    </message>
    <message>
        <source>%1 (%2, usually none)</source>
        <translation>%1（%2 个，通常没有）</translation>
    </message>
    <message>
        <source>%1 (%2, usually %3)</source>
        <translation>%1（%2 个，通常为 %3 个）</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1，集中于 %2</translation>
    </message>
    <message>
        <source> and where </source>
        <translation> 以及 </translation>
    </message>
    <message>
        <source>%1, led by “%2”</source>
        <translation>%1，以“%2”为主</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1，同时 %2</translation>
    </message>
    <message>
        <source>%1, after “%2”</source>
        <translation>%1，发生在“%2”之后</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not start as such files do.</source>
        <translation>%1 已损坏：其开头与此类文件不符。</translation>
    </message>
    <message>
        <source>The tar data is cut off: its end mark is missing.</source>
        <translation>tar 数据不完整：缺少结束标记。</translation>
    </message>
    <message>
        <source>The zip data is cut off: its list of files is missing.</source>
        <translation>zip 数据不完整：缺少文件列表。</translation>
    </message>
    <message>
        <source>The zip data is damaged: it lists %1 entries, and %2 were found.</source>
        <translation>zip 数据已损坏：列出了 %1 项，实际找到 %2 项。</translation>
    </message>
    <message>
        <source>%1 shrank or was rewritten while it was read. If it was rotated, read the rotated copy too.</source>
        <translation>%1 在读取期间被截断或改写。如果该文件已轮转，请一并读取轮转后的副本。</translation>
    </message>
    <message>
        <source>What could be unpacked was read, and may have errors.</source>
        <translation>已读取能够解包的部分，其中可能有误。</translation>
    </message>
    <message>
        <source>Any files after it were not read.</source>
        <translation>其后的文件（如有）均未读取。</translation>
    </message>
    <message>
        <source>It was packed with a dictionary. Unpack it with zstd -D first.</source>
        <translation>该文件打包时使用了字典。请先用 zstd -D 解包。</translation>
    </message>
    <message>
        <source>The times have no zone, unlike those of other files, and are taken as UTC.</source>
        <translation>与其他文件不同，这些时间不带时区，按 UTC 处理。</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) with bytes that are not UTF-8 text.</source>
        <translation>
            <numerusform>%n 个事件含有不属于 UTF-8 文本的字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>If the file is in another encoding, name it with %1.</source>
        <translation>如果文件使用其他编码，请用 %1 指定。</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) that do not fit the format, kept as text.</source>
        <translation>
            <numerusform>%n 条记录不符合格式，已作为文本保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header line(s), not counted as events.</source>
        <translation>
            <numerusform>%n 行表头未计为事件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout changes to “%1”.</source>
        <translation>格式变为“%1”。</translation>
    </message>
    <message>
        <source>The layout has changed too often, so this one is kept for the rest.</source>
        <translation>格式变化过于频繁，因此其余部分沿用当前格式。</translation>
    </message>
    <message>
        <source>No file&apos;s name matches “%1”, so its time zone or clock offset is not used.</source>
        <translation>没有与“%1”匹配的文件名，因此未使用为其指定的时区或时钟偏移。</translation>
    </message>
    <message>
        <source>The nearest names are: %1.</source>
        <translation>最接近的名称有：%1。</translation>
    </message>
    <message>
        <source>The fields include: %1.</source>
        <translation>字段包括：%1。</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>现有的字段：%1。</translation>
    </message>
    <message>
        <source>No event has the field “%1”. %2</source>
        <translation>所有事件都没有“%1”字段。%2</translation>
    </message>
    <message>
        <source>The last line has no end yet, and counts as it stands.</source>
        <translation>最后一行尚未结束，按现有内容计入。</translation>
    </message>
    <message>
        <source>An event is longer than the limit of %1 MiB.</source>
        <translation>某个事件的长度超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>If it is many lines, read them apart with %1.</source>
        <translation>如果它由多行组成，请用 %1 逐行读取。</translation>
    </message>
    <message>
        <source>it has no filter by a slot&apos;s value</source>
        <translation>它无法按变量的值筛选</translation>
    </message>
    <message>
        <source>it does not show only the chosen rows</source>
        <translation>它不会仅显示所选的行</translation>
    </message>
    <message>
        <source>it reads the whole log, and the window has read a part</source>
        <translation>它会读取整份日志，而窗口只读取了一部分</translation>
    </message>
    <message>
        <source>it needs the same standard input</source>
        <translation>它需要相同的标准输入</translation>
    </message>
    <message>
        <source>it does not sort by %1</source>
        <translation>它不按 %1 排序</translation>
    </message>
    <message>
        <source>it has no range of lines</source>
        <translation>它不支持行号范围</translation>
    </message>
    <message numerus="yes">
        <source>%Ln template(s)</source>
        <translation>
            <numerusform>%Ln 个模板</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln 个聚类</numerusform>
        </translation>
    </message>
    <message>
        <source>Template %1</source>
        <translation>模板 %1</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>聚类 %1</translation>
    </message>
    <message>
        <source>%1, in the baseline</source>
        <translation>%1（基线中）</translation>
    </message>
    <message>
        <source>%1, outside the range</source>
        <translation>%1（范围外）</translation>
    </message>
    <message>
        <source>The log beside its baseline</source>
        <translation>日志与基线对照</translation>
    </message>
    <message>
        <source>Only a part of the log has been read.</source>
        <translation>仅读取了日志的一部分。</translation>
    </message>
    <message>
        <source>Some of the logs could not be read.</source>
        <translation>部分日志无法读取。</translation>
    </message>
    <message>
        <source>The filters leave some events out.</source>
        <translation>筛选条件排除了部分事件。</translation>
    </message>
    <message>
        <source>Muted events are left out: %L1.</source>
        <translation>因屏蔽而未计入的事件数：%L1。</translation>
    </message>
    <message>
        <source>Events without the grouped field are left out: %L1.</source>
        <translation>因没有分组字段而未计入的事件数：%L1。</translation>
    </message>
    <message>
        <source>That is too few to tell whether their rates differ.</source>
        <translation>数量太少，无法判断频率是否不同。</translation>
    </message>
    <message>
        <source>Failures are more frequent, though that may be chance.</source>
        <translation>失败更为频繁，但可能只是偶然。</translation>
    </message>
    <message>
        <source>Events compared: %L1 with %L2.</source>
        <translation>参与比较的事件数：%L1 与 %L2。</translation>
    </message>
    <message>
        <source>Failures, all of known kinds: %L1 against %L2.</source>
        <translation>失败数（均为已知类型）：%L1 对 %L2。</translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>No kind of event stands out</source>
        <translation>没有哪类事件明显不同</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Nothing to explain</source>
        <translation>没有可解释的内容</translation>
    </message>
    <message>
        <source>No event is in the focus.</source>
        <translation>焦点中没有事件。</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>没有可供比较的内容</translation>
    </message>
    <message>
        <source>Every event is in the focus.</source>
        <translation>所有事件都在焦点中。</translation>
    </message>
    <message>
        <source>Nothing sets these apart</source>
        <translation>这些事件没有特别之处</translation>
    </message>
    <message>
        <source>The rows show where such events rose, against their rate at other times.</source>
        <translation>各行显示与其他时段的频率相比，此类事件在何处增多。</translation>
    </message>
    <message>
        <source>Events that lack the fields of the focus are not compared: %L1.</source>
        <translation>因缺少焦点所用字段而未参与比较的事件数：%L1。</translation>
    </message>
    <message>
        <source>Fields that only restate the focus are left out: %1.</source>
        <translation>已略去仅重复焦点条件的字段：%1。</translation>
    </message>
    <message>
        <source>The focus has too many fields. Only the most widespread are compared.</source>
        <translation>焦点中的字段过多，仅比较最普遍的字段。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>所在</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Share of selected</source>
        <translation>在所选中的占比</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The comparable events that are not selected.</source>
        <translation>未被选中的可比事件。</translation>
    </message>
    <message>
        <source>Share of others</source>
        <translation>在其余中的占比</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Only the first %L1 fields of the log are listed.</source>
        <translation>仅列出日志的前 %L1 个字段。</translation>
    </message>
    <message>
        <source>The field has about %L1 values, which are too many to list. These are a part, with the frequent ones, and a count may be too low.</source>
        <translation>此字段约有 %L1 种值，无法全部列出。这里只是一部分，其中包含常见的值，计数可能偏低。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>How many of the row&apos;s events have its level, if not all do; or that their words or status say worse than their level.</source>
        <translation>此行中达到该级别的事件数（若并非全部）；或表示事件的措辞或状态比其级别更严重。</translation>
    </message>
    <message>
        <source>Too few events to find incidents</source>
        <translation>事件太少，无法查找故障</translation>
    </message>
    <message>
        <source>It takes %L1 to tell what is usual.</source>
        <translation>需要 %L1 个事件才能判断何为常态。</translation>
    </message>
    <message>
        <source>Nothing rose, appeared or stopped in %L1 events. A fault that lasts from the first to the last would not show.</source>
        <translation>在 %L1 个事件中，没有任何内容增多、新出现或停止。自始至终持续存在的问题不会显现。</translation>
    </message>
    <message>
        <source>No incident</source>
        <translation>没有故障</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>症状</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Lesser incidents that are not listed: %L1.</source>
        <translation>未列出的次要故障数：%L1。</translation>
    </message>
    <message>
        <source>Events whose time is missing or far off are left out: %L1.</source>
        <translation>因时间缺失或偏差过大而未计入的事件数：%L1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incident(s)</source>
        <translation>
            <numerusform>%Ln 个故障</numerusform>
        </translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>The %1 of %2 among the row&apos;s events.</source>
        <translation>此行事件中 %2 的 %1。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Where there are too many distinct numbers, percentiles are within 1%.</source>
        <translation>不同的数值过多时，百分位数的误差在 1% 以内。</translation>
    </message>
    <message>
        <source>The field “%1” has the type %2, and only numbers, durations and sizes can be summed up.</source>
        <translation>字段“%1”的类型为 %2，而只有数字、时长和大小可以汇总。</translation>
    </message>
    <message>
        <source>Events that failed, in larger groups: %L1.</source>
        <translation>较大分组中的失败事件数：%L1。</translation>
    </message>
    <message>
        <source>The rest of the log was not looked at.</source>
        <translation>日志的其余部分未检查。</translation>
    </message>
    <message>
        <source>Events looked at: %L1. The smallest of their groups has %L2.</source>
        <translation>已检查的事件数：%L1。其中最小的分组有 %L2 个事件。</translation>
    </message>
    <message>
        <source>No group is this rare</source>
        <translation>没有如此罕见的分组</translation>
    </message>
    <message>
        <source>A one-off run from line %1 of %2.</source>
        <translation>自 %2 第 %1 行起的一次性片段。</translation>
    </message>
    <message>
        <source>A one-off run from line %1.</source>
        <translation>自第 %1 行起的一次性片段。</translation>
    </message>
    <message>
        <source>%L1 rows, starting with: %2</source>
        <translation>%L1 行，开头为：%2</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>罕见</translation>
    </message>
    <message>
        <source>Values of “%1” that do not have its type, %2, and are in no figure but the count: %L3.</source>
        <translation>“%1”中不属于其类型（%2）、仅计入数量的值的个数：%L3。</translation>
    </message>
    <message>
        <source>None of these events has the field “%1”.</source>
        <translation>这些事件都没有“%1”字段。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>The log&apos;s events were counted, but not kept.</source>
        <translation>日志的事件已计数，但未保留。</translation>
    </message>
    <message>
        <source>To filter a table by its text, open it with an SQL condition.</source>
        <translation>要按文本筛选表，请在打开时指定 SQL 条件。</translation>
    </message>
    <message>
        <source>A table gives a row for each group, not for each event.</source>
        <translation>表按分组逐行输出，不能按事件逐行输出。</translation>
    </message>
    <message>
        <source>The settings for reading files do not apply to a table.</source>
        <translation>读取文件的设置不适用于表。</translation>
    </message>
    <message>
        <source>The fields of a table are counted by its servers, which cannot apply mutes or hidden levels.</source>
        <translation>表的字段由服务器统计，而服务器无法应用屏蔽规则或隐藏的级别。</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>&amp;Open the Fold</source>
        <translation>展开折叠的事件(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>Follow the Event&apos;s I&amp;d</source>
        <translation>追踪事件的 ID(&amp;D)</translation>
    </message>
    <message>
        <source>Raw Te&amp;xt</source>
        <translation>原始文本(&amp;X)</translation>
    </message>
    <message>
        <source>Remove &amp;All Columns</source>
        <translation>移除所有列(&amp;A)</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 个来源</translation>
    </message>
    <message>
        <source>%1 events shown, %2 folded</source>
        <translation>已显示 %1 个事件，折叠 %2 个</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>追踪“%1”</translation>
    </message>
    <message>
        <source>▸ %1 familiar events</source>
        <translation>▸ %1 个已知事件</translation>
    </message>
    <message>
        <source>&amp;Keep the Value</source>
        <translation>保留此值(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop the Value</source>
        <translation>排除此值(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy the Value or Name</source>
        <translation>复制值或名称(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Back to All Fields</source>
        <translation>返回所有字段(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Only the Selected Rows</source>
        <translation>仅限所选行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group by the Field</source>
        <translation>按此字段分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Stack the Timeline by the Field</source>
        <translation>按此字段堆叠时间线(&amp;S)</translation>
    </message>
    <message>
        <source>Show the Field as a Co&amp;lumn</source>
        <translation>将此字段显示为列(&amp;L)</translation>
    </message>
    <message>
        <source>Show the Field&apos;s &amp;Percentiles</source>
        <translation>显示此字段的百分位数(&amp;P)</translation>
    </message>
    <message>
        <source>Most E&amp;vents First</source>
        <translation>事件最多的在前(&amp;V)</translation>
    </message>
    <message>
        <source>Most Erro&amp;rs First</source>
        <translation>错误最多的在前(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Highest p99 First</source>
        <translation>p99 最高的在前(&amp;H)</translation>
    </message>
    <message>
        <source>≈ %1 distinct</source>
        <translation>约 %1 种值</translation>
    </message>
    <message>
        <source>%1 distinct</source>
        <translation>%1 种值</translation>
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
        <translation>占含有 %2 的事件的 %1</translation>
    </message>
    <message>
        <source>%1 of its events are errors</source>
        <translation>其事件中有 %1 为错误</translation>
    </message>
    <message>
        <source>Fields not shown: %1</source>
        <translation>未显示的字段数：%1</translation>
    </message>
    <message>
        <source>The log has more fields than can be listed.</source>
        <translation>日志的字段过多，无法全部列出。</translation>
    </message>
    <message>
        <source>No field has such a name.</source>
        <translation>没有这样名称的字段。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>最罕见的值</translation>
    </message>
    <message>
        <source>None of these events has this field.</source>
        <translation>这些事件都没有此字段。</translation>
    </message>
    <message>
        <source>in %1 of the events</source>
        <translation>见于 %1 的事件</translation>
    </message>
    <message>
        <source>%1 of another type</source>
        <translation>%1 属于其他类型</translation>
    </message>
    <message>
        <source>integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>“Read As… → Encoding”</source>
        <translation>“读取方式… → 编码”</translation>
    </message>
    <message>
        <source>“Read As… → Format → Whole lines”</source>
        <translation>“读取方式… → 格式 → 整行”</translation>
    </message>
    <message>
        <source>“Read As… → Line pattern”</source>
        <translation>“读取方式… → 行模式”</translation>
    </message>
    <message>
        <source>“Read As… → Year of the first event”</source>
        <translation>“读取方式… → 首个事件的年份”</translation>
    </message>
    <message>
        <source>“Read As… → Dates”</source>
        <translation>“读取方式… → 日期”</translation>
    </message>
    <message>
        <source>“Read As… → Time zone”</source>
        <translation>“读取方式… → 时区”</translation>
    </message>
    <message>
        <source>“Send the password unencrypted”</source>
        <translation>“以明文发送密码”</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Let the password go to another host over HTTP, unencrypted.</source>
        <translation>允许通过 HTTP 以明文将密码发送到其他主机。</translation>
    </message>
    <message>
        <source>The baseline, and then the log to compare with it. Each is a file, a folder, or - for standard input. With --focus or --baseline, all are read as one log.</source>
        <translation>先指定基线，再指定要与之比较的日志。两者均可为文件、文件夹或表示标准输入的 -。使用 --focus 或 --baseline 时，全部作为一份日志读取。</translation>
    </message>
    <message>
        <source>Compare the events that this search finds with the rest of the log, or with the baseline.</source>
        <translation>将此搜索找到的事件与日志的其余部分或基线比较。</translation>
    </message>
    <message>
        <source>A file or folder of the baseline. May be repeated.</source>
        <translation>基线的文件或文件夹。可多次指定。</translation>
    </message>
    <message>
        <source>What sets five minutes apart from the rest</source>
        <translation>某五分钟与其余时段有何不同</translation>
    </message>
    <message>
        <source>diff takes a baseline and a log, or a log and --focus, but was given: %1</source>
        <translation>diff 需要基线和日志，或日志和 --focus，但实际给出的是：%1</translation>
    </message>
    <message>
        <source>The events to explain, as a search. Required.</source>
        <translation>要解释的事件，以搜索条件表示。必填。</translation>
    </message>
    <message>
        <source>What the failures have in common</source>
        <translation>失败的事件有何共同点</translation>
    </message>
    <message>
        <source>Where they rose in five minutes</source>
        <translation>某五分钟内它们在何处增多</translation>
    </message>
    <message>
        <source>explain needs the events to explain, as in --focus &apos;level&gt;=error&apos;. To have them found, use incidents.</source>
        <translation>explain 需要指定要解释的事件，例如 --focus &apos;level&gt;=error&apos;。要自动查找，请使用 incidents。</translation>
    </message>
    <message>
        <source>Find what sets some events apart from the others.</source>
        <translation>找出某些事件与其余事件的不同之处。</translation>
    </message>
    <message>
        <source>A row for each value of this field instead, the commonest first.</source>
        <translation>改为此字段的每个值一行，最常见的在前。</translation>
    </message>
    <message>
        <source>What can be counted and searched in a log</source>
        <translation>日志中有哪些内容可统计和搜索</translation>
    </message>
    <message>
        <source>Which threads have the errors</source>
        <translation>错误出自哪些线程</translation>
    </message>
    <message>
        <source>List the fields, or the values of one.</source>
        <translation>列出各字段，或某个字段的值。</translation>
    </message>
    <message>
        <source>What went wrong, when and where</source>
        <translation>何时何处出了什么问题</translation>
    </message>
    <message>
        <source>In order of time</source>
        <translation>按时间顺序</translation>
    </message>
    <message>
        <source>Find when something went wrong, and name its cause.</source>
        <translation>找出何时出了问题，并指出原因。</translation>
    </message>
    <message>
        <source>Let -o replace any file but an input. Without it, only an empty file is replaced, or earlier rows by new ones.</source>
        <translation>允许 -o 替换除输入文件外的任何文件。未指定时，只会替换空文件，或用新的行替换此前输出的行。</translation>
    </message>
    <message>
        <source>--sort orders rows of groups, not of events.</source>
        <translation>--sort 用于对分组行排序，不能对事件行排序。</translation>
    </message>
    <message>
        <source>--sort: &quot;%1&quot; is not one of %2.</source>
        <translation>--sort：“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Add the p50, p90 and p99 of this numeric field to each row.</source>
        <translation>为每行添加此数值字段的 p50、p90 和 p99。</translation>
    </message>
    <message>
        <source>Only groups of at most N events, the likeliest to matter first.</source>
        <translation>仅列出不超过 N 个事件的分组，最可能重要的在前。</translation>
    </message>
    <message>
        <source>Order the rows by a column, as a click on its header does. Add :up or :down for the direction.</source>
        <translation>按某一列对行排序，效果同点击列标题。加上 :up 或 :down 可指定方向。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file&apos;s name or pattern, an equals sign and a value.</source>
        <translation>“%1”不符合“文件名或模式、等号、值”的写法。</translation>
    </message>
    <message>
        <source>As --timezone, for the files whose names match, as in &apos;db*.log=Asia/Tokyo&apos;. It can be repeated.</source>
        <translation>同 --timezone，但仅用于名称匹配的文件，例如 &apos;db*.log=Asia/Tokyo&apos;。可多次指定。</translation>
    </message>
    <message>
        <source>Add this to the times of the files whose names match, as in &apos;web2/*=-90s&apos;. It can be repeated.</source>
        <translation>将此值加到名称匹配的文件的时间上，例如 &apos;web2/*=-90s&apos;。可多次指定。</translation>
    </message>
    <message>
        <source>“%1” is no duration such as 30s, 5m, 1h or 1d.</source>
        <translation>“%1”不是有效的时长，正确写法如 30s、5m、1h 或 1d。</translation>
    </message>
    <message>
        <source>A row for each value of this field. May be repeated.</source>
        <translation>此字段的每个值一行。可多次指定。</translation>
    </message>
    <message>
        <source>Add the percentiles, mean and sum of this numeric field.</source>
        <translation>添加此数值字段的百分位数、平均值和总和。</translation>
    </message>
    <message>
        <source>A row for each stretch of time, such as 5m.</source>
        <translation>每个时间段一行，例如 5m。</translation>
    </message>
    <message>
        <source>Events of each level, minute by minute</source>
        <translation>每分钟各级别的事件数</translation>
    </message>
    <message>
        <source>The slowest threads first</source>
        <translation>最慢的线程在前</translation>
    </message>
    <message>
        <source>Count events and sum up a field, by value and over time.</source>
        <translation>按值和时间统计事件数并汇总字段。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Keep the events for which every term holds: word, &quot;some words&quot;, /regex/, field=value, field!=value, status&gt;=500, level&gt;=warn, pod~api-*. A leading - negates a term. OR and parentheses join terms.</source>
        <translation>保留满足所有条件的事件：word、&quot;some words&quot;、/regex/、field=value、field!=value、status&gt;=500、level&gt;=warn、pod~api-*。在条件前加 - 表示取反。OR 和括号用于组合条件。</translation>
    </message>
    <message>
        <source>%1 was not found. Install it, or add its folder to PATH.</source>
        <translation>未找到 %1。请安装它，或将其所在文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>%1 was killed, or has crashed.</source>
        <translation>%1 被终止或已崩溃。</translation>
    </message>
    <message>
        <source>%1 failed with exit status %2.</source>
        <translation>%1 失败，退出状态为 %2。</translation>
    </message>
    <message>
        <source>ssh cannot ask questions here. Connect once in a terminal to check the host&apos;s key, and log in with a key that ssh-agent holds.</source>
        <translation>ssh 在这里无法提问。请先在终端中连接一次以核对主机密钥，并使用 ssh-agent 中的密钥登录。</translation>
    </message>
    <message>
        <source>A name cannot start with a hyphen: %1</source>
        <translation>名称不能以连字符开头：%1</translation>
    </message>
    <message>
        <source>A name cannot contain blanks: %1</source>
        <translation>名称不能包含空格：%1</translation>
    </message>
    <message>
        <source>Enter the host.</source>
        <translation>请输入主机。</translation>
    </message>
    <message>
        <source>Write the host as web1, ann@web1 or ssh://ann@web1:2222.</source>
        <translation>请将主机写成 web1、ann@web1 或 ssh://ann@web1:2222。</translation>
    </message>
    <message>
        <source>Enter the path of the file.</source>
        <translation>请输入文件的路径。</translation>
    </message>
    <message>
        <source>The path cannot contain line ends or other control characters.</source>
        <translation>路径不能包含换行符或其他控制字符。</translation>
    </message>
    <message>
        <source>Enter the pod.</source>
        <translation>请输入 Pod。</translation>
    </message>
    <message>
        <source>Enter the container.</source>
        <translation>请输入容器。</translation>
    </message>
    <message>
        <source>No shell runs this command, so %1 would be passed on as it is. Put it in single quotes, or write sh -c &apos;…&apos;.</source>
        <translation>此命令不经 shell 运行，%1 会被原样传递。请将其放在单引号中，或写成 sh -c &apos;…&apos;。</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>有引号未闭合。</translation>
    </message>
    <message>
        <source>Enter the command.</source>
        <translation>请输入命令。</translation>
    </message>
    <message>
        <source>no level</source>
        <translation>无级别</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The event could not be read again</source>
        <translation>无法再次读取该事件</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Just before</source>
        <translation>此前不久</translation>
    </message>
    <message>
        <source>One incident:</source>
        <translation>一起故障：</translation>
    </message>
    <message>
        <source>The worst of %L1 incidents:</source>
        <translation>%L1 起故障中最严重的一起：</translation>
    </message>
    <message>
        <source>Failures: %L1. Warnings: %L2.</source>
        <translation>失败：%L1。警告：%L2。</translation>
    </message>
    <message>
        <source>By the level, the status or the words of each event.</source>
        <translation>依据每个事件的级别、状态或措辞。</translation>
    </message>
    <message>
        <source>Width of a bar: %1.</source>
        <translation>每根柱的宽度：%1。</translation>
    </message>
    <message>
        <source>Each level has a scale of its own.</source>
        <translation>每个级别各有自己的刻度。</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最后一个事件</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>第一个事件</translation>
    </message>
    <message>
        <source>Later bookmarks that are left out: %L1.</source>
        <translation>省略的后续书签：%L1。</translation>
    </message>
    <message>
        <source>The name %1 does not tell the report&apos;s format. End it in .html or .md.</source>
        <translation>无法从名称 %1 判断报告的格式。请以 .html 或 .md 结尾。</translation>
    </message>
    <message>
        <source>Failures in the later rows</source>
        <translation>后续各行中的失败</translation>
    </message>
    <message>
        <source>Rows that are left out: %L1 of %L2.</source>
        <translation>省略的行：%L1，共 %L2。</translation>
    </message>
    <message>
        <source>Their events: %L1.</source>
        <translation>其事件数：%L1。</translation>
    </message>
    <message>
        <source>Rows of failures among them: %L1.</source>
        <translation>其中失败的行：%L1。</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>没有任何行。</translation>
    </message>
    <message>
        <source>Rows 1 to %L1 of %L2.</source>
        <translation>第 1 至 %L1 行，共 %L2 行。</translation>
    </message>
    <message>
        <source>The trends cover: %1.</source>
        <translation>趋势涵盖：%1。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Worst level</source>
        <translation>最严重级别</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>SQL condition</source>
        <translation>SQL 条件</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>焦点</translation>
    </message>
    <message>
        <source>Hidden levels</source>
        <translation>隐藏的级别</translation>
    </message>
    <message>
        <source>Hidden files</source>
        <translation>隐藏的文件</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Only these rows</source>
        <translation>仅限这些行</translation>
    </message>
    <message>
        <source>Muted events</source>
        <translation>已屏蔽的事件</translation>
    </message>
    <message>
        <source>it needs the same mutes</source>
        <translation>它需要相同的屏蔽列表</translation>
    </message>
    <message>
        <source>This command gives all the rows:</source>
        <translation>此命令给出所有行：</translation>
    </message>
    <message>
        <source>The rows of this command may differ, since %1:</source>
        <translation>此命令的结果可能不同，因为%1：</translation>
    </message>
    <message>
        <source>Log report:</source>
        <translation>日志报告：</translation>
    </message>
    <message>
        <source>Events: %L1</source>
        <translation>事件：%L1</translation>
    </message>
    <message>
        <source>Events: %L1 of %L2</source>
        <translation>事件：%L1，共 %L2</translation>
    </message>
    <message>
        <source>Made by Thresher on %1</source>
        <translation>由 Thresher 生成于 %1</translation>
    </message>
    <message>
        <source>Incidents are found only in files, and were not looked for.</source>
        <translation>只能在文件中发现故障，因此未作查找。</translation>
    </message>
    <message>
        <source>Events that the filters leave out: %L1.</source>
        <translation>被筛选条件排除的事件：%L1。</translation>
    </message>
    <message>
        <source>Their worst level may be:</source>
        <translation>其最严重级别可能为：</translation>
    </message>
    <message>
        <source>The range and the focus limit the rows, but not the timeline or the incidents.</source>
        <translation>范围和焦点只限制各行，不限制时间线和故障。</translation>
    </message>
    <message>
        <source>Notices on what was assumed or passed over, under Sources: %L1.</source>
        <translation>“来源”下关于所作假定或跳过内容的提示：%L1。</translation>
    </message>
    <message>
        <source>Limits of this report</source>
        <translation>本报告的局限</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>ClickHouse table</source>
        <translation>ClickHouse 表</translation>
    </message>
    <message>
        <source>Output of</source>
        <translation>输出自</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>No filter is set.</source>
        <translation>未设置筛选条件。</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>第 %1 至 %2 个事件</translation>
    </message>
    <message>
        <source>The file to write: HTML if it ends in .html, Markdown if in .md.</source>
        <translation>要写入的文件：以 .html 结尾为 HTML，以 .md 结尾为 Markdown。</translation>
    </message>
    <message>
        <source>Let -o replace any file but an input. Without it, only an empty file is replaced, or earlier rows or a report.</source>
        <translation>允许 -o 替换输入以外的任何文件。否则只替换空文件、先前的行或报告。</translation>
    </message>
    <message>
        <source>The report&apos;s heading. Default: the name of the log.</source>
        <translation>报告的标题。默认：日志的名称。</translation>
    </message>
    <message>
        <source>List the first N rows, and up to N later ones that are failures. Default: 100.</source>
        <translation>列出前 N 行，以及其后至多 N 个失败的行。默认：100。</translation>
    </message>
    <message>
        <source>List templates in the place of clusters.</source>
        <translation>列出模板而不是聚类。</translation>
    </message>
    <message>
        <source>A page to attach to a ticket</source>
        <translation>可附到工单的页面</translation>
    </message>
    <message>
        <source>Name the report with -o, such as -o report.html.</source>
        <translation>请用 -o 指定报告的名称，例如 -o report.html。</translation>
    </message>
    <message>
        <source>Write a report to hand on, as HTML or Markdown.</source>
        <translation>写出可转交的报告，格式为 HTML 或 Markdown。</translation>
    </message>
    <message>
        <source>C&amp;ontext Around Events</source>
        <translation>事件的上下文(&amp;O)</translation>
    </message>
    <message>
        <source>No Context</source>
        <translation>无上下文</translation>
    </message>
    <message>
        <source>%1 Before and After</source>
        <translation>前后各 %1 个</translation>
    </message>
    <message>
        <source>%1, and %2 of context</source>
        <translation>%1，另有 %2 个上下文事件</translation>
    </message>
    <message>
        <source>Highlight “%1”</source>
        <translation>高亮“%1”</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Also list the N events before and after each match in its file. A last column, role, says which rows are matches.</source>
        <translation>同时列出每个匹配项在其文件中前后各 N 个事件。最后一列 role 标明哪些行是匹配项。</translation>
    </message>
    <message>
        <source>What led up to each crash, and what followed</source>
        <translation>每次崩溃之前和之后发生了什么</translation>
    </message>
    <message>
        <source>… [bytes left out: %L1]</source>
        <translation>… [省略的字节数：%L1]</translation>
    </message>
    <message>
        <source>Further ones that are left out: %L1.</source>
        <translation>另有省略：%L1。</translation>
    </message>
    <message>
        <source>Wri&amp;te a Note…</source>
        <translation>写备注(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Clear Bookmarks Without Notes</source>
        <translation>清除没有备注的书签(&amp;C)</translation>
    </message>
    <message>
        <source>Note on this event</source>
        <translation>此事件的备注</translation>
    </message>
    <message>
        <source>Enter keeps it with a bookmark.</source>
        <translation>按回车将其随书签保存。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Open a Workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Thresher workspaces (*.thresher)</source>
        <translation>Thresher 工作区 (*.thresher)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>“%1” has a wrong value</source>
        <translation>“%1”的值有误</translation>
    </message>
    <message>
        <source>it has more than one of paths, a command and a table</source>
        <translation>路径、命令和表中给出了不止一项</translation>
    </message>
    <message>
        <source>%1 is no workspace, or is damaged (%2). Repair it, or choose another file.</source>
        <translation>%1 不是工作区，或已损坏（%2）。请修复它，或选择其他文件。</translation>
    </message>
    <message>
        <source>it is not a small file</source>
        <translation>它不是一个小文件</translation>
    </message>
    <message>
        <source>A later release of Thresher wrote the workspace %1. Upgrade to open it.</source>
        <translation>工作区 %1 由更新版本的 Thresher 写入。请升级后再打开。</translation>
    </message>
    <message>
        <source>tab %1: %2</source>
        <translation>标签页 %1：%2</translation>
    </message>
    <message>
        <source>Files or folders to open as one log, or a saved workspace. - is standard input.</source>
        <translation>作为一个日志打开的文件或文件夹，或已保存的工作区。- 表示标准输入。</translation>
    </message>
    <message>
        <source>Only the archive&apos;s summary, at byte %1, is damaged or cut short.</source>
        <translation>只有归档在第 %1 字节处的摘要已损坏或被截断。</translation>
    </message>
    <message>
        <source>Failures in the range: %L1. Warnings: %L2.</source>
        <translation>范围内的失败：%L1。警告：%L2。</translation>
    </message>
    <message>
        <source>Not in this log now. This is how the event began.</source>
        <translation>目前不在此日志中。该事件的开头如下。</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Its certificate is for %1, not for %2. Put a name that it is for in the address.</source>
        <translation>其证书适用于 %1，而非 %2。请在地址中使用证书适用的名称。</translation>
    </message>
    <message>
        <source>Its certificate is valid only from %1 to %2. Have it renewed, or check this computer&apos;s clock.</source>
        <translation>其证书仅在 %1 至 %2 期间有效。请更新证书，或检查本机时钟。</translation>
    </message>
    <message>
        <source>Its certificate was issued by “%1”, which the CA file does not vouch for. Add the certificates of that authority to the file.</source>
        <translation>其证书由“%1”颁发，CA 文件不认可该机构。请将该机构的证书加入此文件。</translation>
    </message>
    <message>
        <source>Its certificate was issued by “%1”, which this system does not trust. If you do, name that authority&apos;s certificate as the CA file.</source>
        <translation>其证书由“%1”颁发，本系统不信任该机构。如果您信任它，请将该机构的证书指定为 CA 文件。</translation>
    </message>
    <message>
        <source>Its certificate is refused: %1.</source>
        <translation>其证书被拒绝：%1。</translation>
    </message>
    <message>
        <source>The CA file %1 holds no certificate. Name one with a line such as “-----BEGIN CERTIFICATE-----”.</source>
        <translation>CA 文件 %1 不含证书。请指定含有“-----BEGIN CERTIFICATE-----”这类行的文件。</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>No secure connection could be made. Check that the port is for HTTPS.</source>
        <translation>无法建立安全连接。请检查该端口是否用于 HTTPS。</translation>
    </message>
    <message>
        <source>A CA file has no effect on plain HTTP. Use an https:// address.</source>
        <translation>CA 文件对普通 HTTP 无效。请使用 https:// 地址。</translation>
    </message>
    <message>
        <source>%1 holds no checkpoint of this release, and is left alone. Name another file.</source>
        <translation>%1 不含此版本的检查点，已保持原样。请指定其他文件。</translation>
    </message>
    <message>
        <source>%1 would be loaded with the logs. Keep it outside %2.</source>
        <translation>%1 会随日志一起被加载。请将其放在 %2 之外。</translation>
    </message>
    <message>
        <source>Another load is using %1. If none is running, remove %1.lock.</source>
        <translation>另一个加载正在使用 %1。如果没有加载在运行，请删除 %1.lock。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check that its folder exists and is writable.</source>
        <translation>无法写入 %1。请检查其文件夹是否存在且可写。</translation>
    </message>
    <message>
        <source>--follow takes files or pipes, not both.</source>
        <translation>--follow 接受文件或管道，不能同时使用两者。</translation>
    </message>
    <message>
        <source>The checkpoint is of a load that followed no files. Resume it without --follow.</source>
        <translation>该检查点来自未跟踪文件的加载。请不带 --follow 继续。</translation>
    </message>
    <message>
        <source>The checkpoint is of a load that followed files. Resume it with them and --follow.</source>
        <translation>该检查点来自跟踪文件的加载。请使用这些文件和 --follow 继续。</translation>
    </message>
    <message>
        <source>No event so far has the field “%1”. In a pipe, the slots of templates are no fields.</source>
        <translation>目前没有事件含有字段“%1”。在管道中，模板的槽位不是字段。</translation>
    </message>
    <message>
        <source>Resuming needs a pipe that gives the same events from the first.</source>
        <translation>继续加载需要管道从头给出相同的事件。</translation>
    </message>
    <message>
        <source>The checkpoint is in %1. To go on, repeat the command without --resume.</source>
        <translation>检查点位于 %1。要继续，请不带 --resume 重复该命令。</translation>
    </message>
    <message>
        <source>%1 The load waits, and tries again.</source>
        <translation>%1 加载将等待并重试。</translation>
    </message>
    <message>
        <source>The load goes on.</source>
        <translation>加载继续进行。</translation>
    </message>
    <message>
        <source>The number of rows in %1 does not tell whether the events %2 to %3 arrived.</source>
        <translation>无法根据 %1 的行数判断事件 %2 至 %3 是否已到达。</translation>
    </message>
    <message>
        <source>The events %1 to %2 were sent and not confirmed, and the files no longer have them as they were. See whether they arrived.</source>
        <translation>事件 %1 至 %2 已发送但未确认，且文件中已没有它们的原样内容。请查看它们是否已到达。</translation>
    </message>
    <message>
        <source>If they did, resume with %1. If they did not, resume with %2.</source>
        <translation>如果已到达，请用 %1 继续；否则请用 %2 继续。</translation>
    </message>
    <message>
        <source>Files that were being followed and are gone or cut: %1. Whatever was added to them since the checkpoint is not loaded.</source>
        <translation>曾被跟踪但已消失或被截断的文件数：%1。检查点之后添加到其中的内容不会被加载。</translation>
    </message>
    <message>
        <source>%1 was rotated, and the new file is followed.</source>
        <translation>%1 已轮转，正在跟踪新文件。</translation>
    </message>
    <message>
        <source>%1 is new in the folder, and is loaded.</source>
        <translation>%1 是文件夹中的新文件，将被加载。</translation>
    </message>
    <message>
        <source>%1 was truncated, and is followed from its new start.</source>
        <translation>%1 已被截断，将从新的开头跟踪。</translation>
    </message>
    <message>
        <source>%1 was copied and truncated. The rest of the copy is loaded, and the file is followed from its new start.</source>
        <translation>%1 已被复制并截断。将加载副本的剩余部分，并从新的开头跟踪该文件。</translation>
    </message>
    <message>
        <source>%1 was cut or rewritten while it was being loaded.</source>
        <translation>%1 在加载期间被截断或改写。</translation>
    </message>
    <message>
        <source>The last event was not whole yet, and is not loaded.</source>
        <translation>最后一个事件尚不完整，未加载。</translation>
    </message>
    <message>
        <source>The dates from about here on show that those before were misread.</source>
        <translation>大约从此处起的日期表明之前的日期读取有误。</translation>
    </message>
    <message>
        <source>%1 settles that from the start.</source>
        <translation>%1 可从一开始就确定这一点。</translation>
    </message>
    <message>
        <source>Keep the latest checkpoint in this file, and go on from it.</source>
        <translation>将最新检查点保存在此文件中，并从该处继续。</translation>
    </message>
    <message>
        <source>Go on with what is added to the files, across rotation, until Ctrl-C. Wait for a server that is away.</source>
        <translation>继续加载添加到文件中的内容，跨越轮转，直到按下 Ctrl-C。服务器不可用时等待。</translation>
    </message>
    <message>
        <source>As a service, which goes on where it was after a restart</source>
        <translation>作为服务运行，重启后从原处继续</translation>
    </message>
    <message>
        <source>Events that have no time, and got a neighbour&apos;s or the present one because the column cannot be NULL: %1.</source>
        <translation>没有时间、因该列不能为 NULL 而使用相邻事件时间或当前时间的事件数：%1。</translation>
    </message>
    <message>
        <source>Read a table of the server at this HTTP or HTTPS address instead of files. --by then names a column or an attribute.</source>
        <translation>读取此 HTTP 或 HTTPS 地址上服务器的表，而不是文件。此时 --by 指定列或属性。</translation>
    </message>
    <message>
        <source>The rows&apos; times, which also give their order. An otel_logs table needs none.</source>
        <translation>各行的时间，也决定其顺序。otel_logs 表无需指定。</translation>
    </message>
    <message>
        <source>The rows&apos; levels. Likewise.</source>
        <translation>各行的级别。同上。</translation>
    </message>
    <message>
        <source>Trust the certificates in this file over HTTPS, not the system&apos;s.</source>
        <translation>通过 HTTPS 时信任此文件中的证书，而非系统的证书。</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>bash, zsh or fish.</source>
        <translation>bash、zsh 或 fish。</translation>
    </message>
    <message>
        <source>Complete in this bash</source>
        <translation>在当前 bash 中启用补全</translation>
    </message>
    <message>
        <source>Name one shell: bash, zsh or fish.</source>
        <translation>请指定一个 shell：bash、zsh 或 fish。</translation>
    </message>
    <message>
        <source>Print the script that lets a shell complete thresh.</source>
        <translation>输出供 shell 补全 thresh 的脚本。</translation>
    </message>
    <message>
        <source>Provisional: this is a guess at the largest clusters. Others are missing, and the counts may change.</source>
        <translation>临时结果：这是对最大几个聚类的估计。其他聚类尚未列出，计数也可能变化。</translation>
    </message>
</context>
<context>
    <name>thresher::Tracker</name>
    <message>
        <source>No value looks like an id. Right-click any word or field to follow it.</source>
        <translation>没有看起来像 ID 的值。右键点击任意词或字段即可追踪。</translation>
    </message>
    <message>
        <source>Looking for the id… %1</source>
        <translation>正在查找 ID… %1</translation>
    </message>
    <message>
        <source>No event holds this as a whole word.</source>
        <translation>没有事件以完整的词包含此内容。</translation>
    </message>
</context>
<context>
    <name>thresher::VariantsPage</name>
    <message>
        <source>Templates in this cluster</source>
        <translation>此聚类中的模板</translation>
    </message>
    <message>
        <source>These are the rarest %1. A higher threshold splits the cluster.</source>
        <translation>仅列出最罕见的 %1 个。调高阈值可拆分此聚类。</translation>
    </message>
    <message>
        <source>One statement wrote all these events. Click it to see it as a template.</source>
        <translation>这些事件都出自同一条语句。点击可将其作为模板查看。</translation>
    </message>
    <message>
        <source>The rarest comes first. Click one to see its events.</source>
        <translation>最罕见的排在最前。点击模板可查看其事件。</translation>
    </message>
</context>
<context>
    <name>thresher::ViewActions</name>
    <message>
        <source>&amp;Stricter</source>
        <translation>收紧阈值(&amp;S)</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>来源(&amp;U)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Looser</source>
        <translation>放宽阈值(&amp;L)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Much St&amp;ricter</source>
        <translation>大幅收紧阈值(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Much L&amp;ooser</source>
        <translation>大幅放宽阈值(&amp;O)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Next &amp;Mode</source>
        <translation>下一种匹配方式(&amp;M)</translation>
    </message>
    <message>
        <source>Next Page of Events</source>
        <translation>下一页事件</translation>
    </message>
    <message>
        <source>Previous Page of Events</source>
        <translation>上一页事件</translation>
    </message>
    <message>
        <source>Next Row</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Previous Row</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Switch Between Rows and Events</source>
        <translation>在行与事件之间切换</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
    <message>
        <source>Ch&amp;arts</source>
        <translation>图表(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>检查器(&amp;I)</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>主题(&amp;M)</translation>
    </message>
    <message>
        <source>Like the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation>转到时间线</translation>
    </message>
    <message>
        <source>&amp;Fields</source>
        <translation>字段(&amp;F)</translation>
    </message>
</context>
<context>
    <name>thresher::ViewBar</name>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>List unchanged rows too</source>
        <translation>同时列出无变化的行</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>What Rare lists</source>
        <translation>“罕见”视图列出的内容</translation>
    </message>
    <message>
        <source>Most events in a rare row</source>
        <translation>罕见行的事件数上限</translation>
    </message>
    <message>
        <source>Events at most</source>
        <translation>事件数上限</translation>
    </message>
    <message>
        <source>Read the log, folded</source>
        <translation>以折叠方式阅读日志</translation>
    </message>
    <message>
        <source>Search for the cause</source>
        <translation>按原因搜索</translation>
    </message>
</context>
<context>
    <name>thresher::WelcomeView</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>See the kinds of event in a log, which are rare, and what changed.</source>
        <translation>查看日志中有哪几类事件、哪些罕见，以及有何变化。</translation>
    </message>
    <message>
        <source>Or drop files or a folder here: text, JSON Lines, logfmt or CSV, compressed or not.</source>
        <translation>也可将文件或文件夹拖放到此处：支持文本、JSON Lines、logfmt 和 CSV，是否压缩均可。</translation>
    </message>
    <message>
        <source>Open a Log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Explore the Sample</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>Open from ClickHouse…</source>
        <translation>从 ClickHouse 打开…</translation>
    </message>
    <message>
        <source>Recent logs</source>
        <translation>最近打开的日志</translation>
    </message>
</context>
<context>
    <name>thresher::WhyPage</name>
    <message>
        <source>This event</source>
        <translation>此事件</translation>
    </message>
    <message>
        <source>The cluster&apos;s first event</source>
        <translation>聚类的首个事件</translation>
    </message>
    <message>
        <source>Nearest other cluster</source>
        <translation>最接近的其他聚类</translation>
    </message>
    <message>
        <source>Select an event of this cluster to see why it is here.</source>
        <translation>选择此聚类中的一个事件，即可查看它归入此处的原因。</translation>
    </message>
    <message>
        <source>This event resembles none of the clusters, and no more are allowed.</source>
        <translation>此事件与所有聚类都不相似，且聚类数已达上限。</translation>
    </message>
    <message>
        <source>Apart from masked values, this event is the same as the cluster&apos;s first.</source>
        <translation>除掩码隐去的值外，此事件与聚类的首个事件相同。</translation>
    </message>
    <message>
        <source>Its similarity to the cluster&apos;s first event is %1, below the threshold of %2, but a chain of similar events connects them.</source>
        <translation>它与聚类首个事件的相似度为 %1，低于阈值 %2，但两者通过一连串相似的事件相连。</translation>
    </message>
    <message>
        <source>Its similarity to the cluster&apos;s first event is %1, and the threshold is %2.</source>
        <translation>它与聚类首个事件的相似度为 %1，阈值为 %2。</translation>
    </message>
    <message>
        <source>No other cluster has anything in common with it.</source>
        <translation>其他聚类与它均无共同之处。</translation>
    </message>
    <message>
        <source>Nearest other cluster, with its similarity</source>
        <translation>最接近的其他聚类及其相似度</translation>
    </message>
    <message>
        <source>This event is in cluster %1. %2</source>
        <translation>此事件属于聚类 %1。%2</translation>
    </message>
</context>
<context>
    <name>thresher::Workspace</name>
    <message>
        <source>Saved the workspace as %1, without the tab of standard input, which cannot be read again.</source>
        <translation>工作区已保存为 %1，但不含标准输入的标签页，因为它无法再次读取。</translation>
    </message>
    <message>
        <source>Saved the workspace as %1.</source>
        <translation>工作区已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>thresher::WorkspaceActions</name>
    <message>
        <source>Open &amp;Workspace…</source>
        <translation>打开工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Workspace…</source>
        <translation>保存工作区(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;New Tab</source>
        <translation>新建标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>下一个标签页(&amp;X)</translation>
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
        <translation>上一个标签页(&amp;P)</translation>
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
        <translation>并排显示(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>List of Book&amp;marks…</source>
        <translation>书签列表(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Save the Workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>Thresher workspaces (*.thresher)</source>
        <translation>Thresher 工作区 (*.thresher)</translation>
    </message>
</context>
</TS>
