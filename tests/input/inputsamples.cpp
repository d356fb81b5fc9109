#include "inputsamples.h"

#include "input/sourcestream.h"
#include "support/fixtures.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

namespace thresher::test {

namespace {

std::string pack(const std::vector<std::pair<std::string, std::string>> &members,
                 const QByteArray &format, const QByteArray &filter)
{
    std::string packed;
    archive *writer = archive_write_new();
    archive_write_set_format_by_name(writer, format.constData());
    if (!filter.isEmpty())
        archive_write_add_filter_by_name(writer, filter.constData());
    archive_write_set_options(writer, "compression-level=1");
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto collect = [](archive *, void *target, const void *bytes, std::size_t size) {
        static_cast<std::string *>(target)->append(static_cast<const char *>(bytes), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &packed, nullptr, collect, nullptr);
    for (const auto &[name, bytes] : members) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, name.ends_with('/') ? AE_IFDIR : AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(bytes.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return packed;
}

} // namespace

std::string numberedLines(std::size_t size)
{
    std::string lines;
    for (std::uint32_t number = 1; lines.size() < size; ++number)
        lines += "job " + std::to_string(number * 2'654'435'761U) + " is done\n";
    return lines;
}

std::string compressed(std::string_view bytes, const QByteArray &filter)
{
    return pack({{"data", std::string(bytes)}}, "raw", filter);
}

std::string container(const std::vector<std::pair<std::string, std::string>> &members,
                      const QByteArray &format)
{
    return pack(members, format, {});
}

Result<std::string> readAll(const Input &input)
{
    SourceStream stream(input.bytes);
    std::string all;
    std::string block(50'000, '\0');
    while (true) {
        ASSIGN_OR_RETURN(const std::size_t count, stream.read(block));
        if (const Notices damage = damageOf({&input, 1}); count == 0 && !damage.isEmpty())
            return failure(damage.first());
        if (count == 0)
            return all;
        all.append(block, 0, count);
    }
}

std::string readPart(const Input &input, Offset from, std::size_t size)
{
    std::string part(size, '\0');
    const Result<std::size_t> count = input.bytes->readAt(from, part);
    return count ? part.substr(0, *count) : count.error().message.toStdString();
}

QString Folder::path(const QString &name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Folder::add(const QString &name, std::string_view bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

Result<Input> Folder::open(std::string_view bytes, Access access) const
{
    ASSIGN_OR_RETURN(const OpenedInputs opened, openInputs({add("sample", bytes)}, access));
    return opened.inputs.at(0);
}

} // namespace thresher::test
