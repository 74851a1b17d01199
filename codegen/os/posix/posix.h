/* Between the files of this folder. */
#ifndef CODEGEN_OS_POSIX_POSIX_H
#define CODEGEN_OS_POSIX_POSIX_H

/* Tells each process that may be stopped to end. A signal handler may call it. */
void stop_own_processes(void);

#endif
