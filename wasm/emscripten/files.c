/* Files for a module that the command builds with emcc. Emscripten's C library reads and writes
 * through WASI, but leaves paths to its glue, which such a module lacks. Its errors have WASI's
 * numbers. */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <wasi/api.h>

enum { FIRST_FOLDER = 3, LONGEST_FOLDER = 1024 };

/* A path, relative to a folder that the host has opened. */
typedef struct located {
    __wasi_fd_t folder;
    const char *path;
    size_t length;
} located;

/* As in wasi-libc, the working folder is the root. */
static const char *below_root(const char *path) {
    while (path[0] == '/' || (path[0] == '.' && (path[1] == '/' || path[1] == '\0'))) path++;
    return path;
}

/* Chooses the folder with the longest name that the path starts with. */
static bool locate(int from, const char *path, located *found) {
    *found = (located){(__wasi_fd_t)from, path, strlen(path)};
    if (from != AT_FDCWD && path[0] != '/') return true;
    const char *const whole = below_root(path), *best = NULL;
    __wasi_prestat_t about;
    for (__wasi_fd_t fd = FIRST_FOLDER; *path && __wasi_fd_prestat_get(fd, &about) == 0; fd++) {
        char buffer[LONGEST_FOLDER] = "";
        const size_t size = about.u.dir.pr_name_len;
        if (size >= sizeof buffer || __wasi_fd_prestat_dir_name(fd, (uint8_t *)buffer, size))
            continue;
        const char *const name = below_root(buffer);
        size_t length = strlen(name);
        while (length > 0 && name[length - 1] == '/') length--;
        if (strncmp(whole, name, length) != 0) continue;
        const char *const rest = whole + length;
        if ((length > 0 && *rest && *rest != '/') || (best && rest <= best)) continue;
        best = rest;
        found->folder = fd;
    }
    if (!best) return false;
    found->path = *below_root(best) ? below_root(best) : ".";
    found->length = strlen(found->path);
    return true;
}

int __syscall_openat(int from, const char *path, int flags, ...) {
    located at;
    __wasi_fdstat_t folder;
    if (!locate(from, path, &at)) return -ENOENT;
    __wasi_errno_t error = __wasi_fd_fdstat_get(at.folder, &folder);
    if (error) return -error;
    __wasi_rights_t rights = folder.fs_rights_inheriting;
    const __wasi_rights_t reading = __WASI_RIGHTS_FD_READ | __WASI_RIGHTS_FD_READDIR;
    const __wasi_rights_t writing = __WASI_RIGHTS_FD_WRITE | __WASI_RIGHTS_FD_DATASYNC |
                                    __WASI_RIGHTS_FD_ALLOCATE | __WASI_RIGHTS_FD_FILESTAT_SET_SIZE;
    /* A host may advertise no rights, and still enforce the rights that were requested. */
    rights &= ~(reading | writing);
    if ((flags & O_ACCMODE) != O_WRONLY) rights |= reading;
    if ((flags & O_ACCMODE) != O_RDONLY) rights |= writing;
    const int how = (flags & O_CREAT ? __WASI_OFLAGS_CREAT : 0) |
                    (flags & O_DIRECTORY ? __WASI_OFLAGS_DIRECTORY : 0) |
                    (flags & O_EXCL ? __WASI_OFLAGS_EXCL : 0) |
                    (flags & O_TRUNC ? __WASI_OFLAGS_TRUNC : 0);
    __wasi_fd_t opened;
    error = __wasi_path_open(at.folder, flags & O_NOFOLLOW ? 0 : __WASI_LOOKUPFLAGS_SYMLINK_FOLLOW,
                             at.path, at.length, (__wasi_oflags_t)how, rights,
                             folder.fs_rights_inheriting,
                             flags & O_APPEND ? __WASI_FDFLAGS_APPEND : 0, &opened);
    return error ? -error : (int)opened;
}

int __syscall_unlinkat(int from, const char *path, int flags) {
    located at;
    if (!locate(from, path, &at)) return -ENOENT;
    if (flags & AT_REMOVEDIR) return -__wasi_path_remove_directory(at.folder, at.path, at.length);
    return -__wasi_path_unlink_file(at.folder, at.path, at.length);
}

int __syscall_rmdir(const char *path) {
    return __syscall_unlinkat(AT_FDCWD, path, AT_REMOVEDIR);
}

int __syscall_mkdirat(int from, const char *path, int mode) {
    located at;
    (void)mode;
    if (!locate(from, path, &at)) return -ENOENT;
    return -__wasi_path_create_directory(at.folder, at.path, at.length);
}

int __syscall_renameat(int from, const char *path, int new_from, const char *new_path) {
    located at, to;
    if (!locate(from, path, &at) || !locate(new_from, new_path, &to)) return -ENOENT;
    return -__wasi_path_rename(at.folder, at.path, at.length, to.folder, to.path, to.length);
}

static struct timespec time_of(__wasi_timestamp_t nanoseconds) {
    return (struct timespec){(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
}

static int describe(__wasi_errno_t error, const __wasi_filestat_t *file, struct stat *to) {
    static const mode_t types[] = {0,       S_IFBLK,  S_IFCHR,  S_IFDIR,
                                   S_IFREG, S_IFSOCK, S_IFSOCK, S_IFLNK};
    if (error) return -error;
    *to = (struct stat){.st_dev = (dev_t)file->dev,
                        .st_ino = file->ino,
                        .st_mode = types[file->filetype % 8],
                        .st_nlink = (nlink_t)file->nlink,
                        .st_size = (off_t)file->size,
                        .st_atim = time_of(file->atim),
                        .st_mtim = time_of(file->mtim),
                        .st_ctim = time_of(file->ctim)};
    return 0;
}

int __syscall_fstat64(int fd, struct stat *to) {
    __wasi_filestat_t file;
    return describe(__wasi_fd_filestat_get((__wasi_fd_t)fd, &file), &file, to);
}

int __syscall_newfstatat(int from, const char *path, struct stat *to, int flags) {
    located at;
    __wasi_filestat_t file;
    if (!locate(from, path, &at)) return -ENOENT;
    const __wasi_lookupflags_t how =
        flags & AT_SYMLINK_NOFOLLOW ? 0 : __WASI_LOOKUPFLAGS_SYMLINK_FOLLOW;
    return describe(__wasi_path_filestat_get(at.folder, how, at.path, at.length, &file), &file, to);
}

int __syscall_stat64(const char *path, struct stat *to) {
    return __syscall_newfstatat(AT_FDCWD, path, to, 0);
}

int __syscall_lstat64(const char *path, struct stat *to) {
    return __syscall_newfstatat(AT_FDCWD, path, to, AT_SYMLINK_NOFOLLOW);
}

/* WASI has no permissions, so whatever exists may be used. */
int __syscall_faccessat(int from, const char *path, int mode, int flags) {
    struct stat unused;
    (void)mode;
    return __syscall_newfstatat(from, path, &unused, flags);
}

int __syscall_ftruncate64(int fd, off_t size) {
    return -__wasi_fd_filestat_set_size((__wasi_fd_t)fd, (__wasi_filesize_t)size);
}
