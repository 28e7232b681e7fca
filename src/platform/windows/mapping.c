/* Mapped files on Windows. */
#include "../system.h"

#include "../mapping.h"
#include "../platform.h"

#ifdef _WIN32
#include <errno.h>

/* A view that writes to its file. A flush reaches the device only through the file's handle. */
typedef struct writing_view {
    struct writing_view *next;
    void *start;
    HANDLE file;
} writing_view;

static SRWLOCK views_lock = SRWLOCK_INIT; /* guards the list below */
static writing_view *writing_views;

static mseg_status refuse(int reason) {
    errno = reason;
    return reason == ENOMEM ? MSEG_ERR_MEMORY : MSEG_ERR_IO;
}

static mseg_status last_failure(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return refuse(ENOENT);
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT: return refuse(EACCES);
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
    case ERROR_COMMITMENT_LIMIT: return refuse(ENOMEM);
    case ERROR_NO_UNICODE_TRANSLATION: return refuse(EILSEQ);
    case ERROR_FILENAME_EXCED_RANGE: return refuse(ENAMETOOLONG);
    case ERROR_TOO_MANY_OPEN_FILES: return refuse(EMFILE);
    case ERROR_DISK_FULL: return refuse(ENOSPC);
    default: return refuse(EIO);
    }
}

static mseg_status open_file(const char *path, mseg_map_mode mode, HANDLE *file) {
    const int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    if (length == 0) return last_failure();
    wchar_t *const wide = mseg__os_allocate((size_t)length * sizeof *wide, sizeof *wide, false);
    if (!wide) return MSEG_ERR_MEMORY;
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, length);
    /* With backup semantics a folder opens too, and can then be told from a forbidden file. */
    *file = CreateFileW(wide, GENERIC_READ | (mode == MSEG_MAP_READ_WRITE ? GENERIC_WRITE : 0),
                        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const mseg_status status = *file == INVALID_HANDLE_VALUE ? last_failure() : MSEG_OK;
    mseg__os_free(wide);
    return status;
}

static mseg_status measure_file(HANDLE file, uint64_t *size) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK) return refuse(ENODEV);
    if (!GetFileInformationByHandle(file, &about)) return last_failure();
    if (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) return refuse(EISDIR);
    *size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    return MSEG_OK;
}

static mseg_status map_view(HANDLE file, mseg_map_mode mode, uint64_t offset,
                            mseg__mapping *mapping) {
    static const DWORD protections[] = {PAGE_READONLY, PAGE_READWRITE, PAGE_WRITECOPY};
    static const DWORD accesses[] = {FILE_MAP_READ, FILE_MAP_WRITE, FILE_MAP_COPY};
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    const size_t lead = (size_t)(offset % system.dwAllocationGranularity);
    const uint64_t start = offset - lead;
    HANDLE section = CreateFileMappingW(file, NULL, protections[mode], 0, 0, NULL);
    if (!section) return last_failure();
    unsigned char *const view = MapViewOfFile(section, accesses[mode], (DWORD)(start >> 32),
                                              (DWORD)start, lead + mapping->size);
    const mseg_status status = view ? MSEG_OK : last_failure();
    CloseHandle(section);
    if (view) mapping->data = view + lead;
    return status;
}

static void *view_start(const void *address) {
    MEMORY_BASIC_INFORMATION region;
    return VirtualQuery(address, &region, sizeof region) ? region.AllocationBase : NULL;
}

/* The caller has the lock. The result points at NULL if no such view writes to a file. */
static writing_view **link_to_view(const void *start) {
    writing_view **link = &writing_views;
    while (*link && (*link)->start != start) link = &(*link)->next;
    return link;
}

/* Takes over the handle, or unmaps the view if it cannot. */
static mseg_status remember_view(HANDLE file, mseg__mapping mapping) {
    writing_view *const view = mseg__os_allocate(sizeof *view, _Alignof(writing_view), false);
    if (!view) {
        mseg__os_unmap(mapping);
        return MSEG_ERR_MEMORY;
    }
    AcquireSRWLockExclusive(&views_lock);
    *view = (writing_view){writing_views, view_start(mapping.data), file};
    writing_views = view;
    ReleaseSRWLockExclusive(&views_lock);
    return MSEG_OK;
}

mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping) {
    HANDLE file = INVALID_HANDLE_VALUE;
    uint64_t file_size = 0;
    MSEG_TRY(open_file(path, mode, &file));
    mseg_status status = measure_file(file, &file_size);
    if (status == MSEG_OK) status = mseg__plan_mapping(file_size, offset, size, mapping);
    if (status == MSEG_OK && mapping->size > 0) status = map_view(file, mode, offset, mapping);
    if (status == MSEG_OK && mapping->size > 0 && mode == MSEG_MAP_READ_WRITE) {
        status = remember_view(file, *mapping);
        if (status == MSEG_OK) return MSEG_OK;
    }
    CloseHandle(file);
    return status;
}

void mseg__os_unmap(mseg__mapping mapping) {
    if (mapping.size == 0) return;
    void *const start = view_start(mapping.data);
    AcquireSRWLockExclusive(&views_lock);
    writing_view **const link = link_to_view(start);
    writing_view *const view = *link;
    if (view) *link = view->next;
    ReleaseSRWLockExclusive(&views_lock);
    UnmapViewOfFile(start);
    if (view) CloseHandle(view->file);
    mseg__os_free(view);
}

/* The caller holds the arena, so the view cannot end meanwhile. */
mseg_status mseg__os_flush(mseg__mapping range) {
    if (range.size == 0) return MSEG_OK;
    AcquireSRWLockShared(&views_lock);
    const writing_view *const view = *link_to_view(view_start(range.data));
    ReleaseSRWLockShared(&views_lock);
    if (!view) return MSEG_OK;
    if (FlushViewOfFile(range.data, range.size) && FlushFileBuffers(view->file)) return MSEG_OK;
    (void)last_failure();
    return MSEG_ERR_IO;
}
#endif
