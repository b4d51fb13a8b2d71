// Package road is the rules of the horse puzzle. A horse walks by itself along road tiles, and the
// hunter rides tiles into gaps so that the road leads home before the horse reaches a break.
//
// The rules come in three layers:
//
//   - A [Position] is a board at one instant, without time. Its Check, Apply and Beat are the only
//     statement of what the hunter may do and where horse and wolves go. The live game, the
//     forecast, the solver and the generator all call them.
//   - A [Level] is a starting Position with a par and solutions, kept as text. [Chapters] loads the
//     designed ones, and [Progress] records the stars won.
//   - A [Game] plays a Level at 60 ticks a second. Commands go in (Do, Step, Act, Hurry, RewindTo), Tick
//     returns events, and Horse, Hunter, Wolves and Forecast say what to draw.
//
// To pause, stop calling Tick. Orders given meanwhile are checked and queued as usual.
package road
