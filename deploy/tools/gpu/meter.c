/* Preloaded before Mesa's stand-in GPU, it counts the buffers and jobs that a Pi's driver asks for.
 * tour.py reads the three totals. Build it with -DV3D for the Pi 4 and 5. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <drm/v3d_drm.h>
#include <drm/vc4_drm.h>
#include <stdarg.h>

long peak_bytes, jobs, pixels;

static long bytes, size_of[1 << 16];

static void note_buffer(unsigned handle, long size)
{
    bytes += size - size_of[handle];
    size_of[handle] = size;
    if (bytes > peak_bytes)
        peak_bytes = bytes;
}

int ioctl(int device, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    int (*next)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
    int result = next(device, request, argument);
    if (result == -1)
        return result;

    switch (request) {
    case DRM_IOCTL_GEM_CLOSE:
        note_buffer(((struct drm_gem_close *)argument)->handle, 0);
        break;
#ifdef V3D
    case DRM_IOCTL_V3D_CREATE_BO: {
        struct drm_v3d_create_bo *buffer = argument;
        note_buffer(buffer->handle, buffer->size);
        break;
    }
    case DRM_IOCTL_V3D_SUBMIT_CL:
        jobs++;
        break;
#else
    case DRM_IOCTL_VC4_CREATE_BO: {
        struct drm_vc4_create_bo *buffer = argument;
        note_buffer(buffer->handle, buffer->size);
        break;
    }
    case DRM_IOCTL_VC4_SUBMIT_CL: {
        struct drm_vc4_submit_cl *job = argument;
        jobs++;
        pixels += (long)job->width * job->height;
        break;
    }
#endif
    }
    return result;
}
