#include "ramps.h"

#include <math.h>

static struct ramp power_ramp(double red, double green, double blue)
{
    const double exponents[3] = {red, green, blue};
    struct ramp ramp;

    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < 256; i++)
            ramp.curves[channel][i] =
                256 * (int)(255 * pow(i / 255.0, exponents[channel]) + 1e-6) + i;
    }
    return ramp;
}

struct ramp identity_ramp(void)
{
    return power_ramp(1, 1, 1);
}

struct ramp tinted_ramp(void)
{
    return power_ramp(2.0, 0.7, 0.4);
}

struct ramp game_ramp(int brightness)
{
    double exponent = 2 - 0.0177 * brightness;
    return power_ramp(exponent, exponent, exponent);
}

struct color through_ramp(const struct ramp *ramp, struct color color)
{
    return (struct color){HIBYTE(ramp->curves[0][color.red]), HIBYTE(ramp->curves[1][color.green]),
                          HIBYTE(ramp->curves[2][color.blue]), 255};
}
