#pragma once

#include "core/bytes.h"

namespace thresher::clickhouse {

/// Is an executable UDF in JSONEachRow, until `rows` ends. Each row is answered before more is
/// read.
///
/// `{"values": [lines]}` gives `{"result": [texts]}`: for each template, the most common first, a
/// JSON object as text with its `template`, `count` and `coverage` in percent. Blank and NULL lines
/// are not counted.
[[nodiscard]] Result<> serveUdf(ByteStream &rows, ByteSink &answers);

} // namespace thresher::clickhouse
