// Mara comes to like or resent you. Run it with: camp.toml share_food (or mock)
using System;
using Camarade;

var (scenario, deed) = (args.Length > 0 ? args[0] : "camp.toml", args.Length > 1 ? args[1] : "mock");
try
{
    using var world = World.FromFile(scenario, seed: 1);

    for (var frame = 0; frame < 60 * 60; frame++)
    {
        if (frame % 600 == 0) world.Did("you", deed, to: "mara");
        world.Advance(1000.0 / 60);

        foreach (var happened in world.Events())
        {
            if (happened is SaidEvent said) Console.WriteLine($"Mara: {said.Text}");
            if (happened is FeltEvent { Who: "mara" } felt) Console.WriteLine($"  ({felt.Emotion})");
        }
    }

    var attraction = world.Bond("mara", "you").Attraction;
    Console.WriteLine($"Mara {(attraction > 0 ? "likes" : "resents")} you ({attraction:+0;-0}).");
    return 0;
}
catch (CamaradeException refusal)
{
    Console.Error.WriteLine(refusal.Message);
    return 1;
}
