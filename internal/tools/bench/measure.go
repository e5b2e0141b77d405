package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A sample is what one run of a program cost.
type sample struct {
	wall   time.Duration
	cpu    time.Duration // with that of the children it waited for
	output []byte
	peak   int64 // bytes resident in the process itself; zero where that cannot be read
}

// timed runs a command in dir. Any exit status but 0 is an error.
func (b *bench) timed(dir string, env []string, args ...string) (s sample, err error) {
	var output bytes.Buffer
	cmd := exec.CommandContext(b.ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	cmd.Env = append(cmd.Environ(), env...)
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return s, err
	}
	done, peak := make(chan struct{}), make(chan int64)
	go func() { peak <- watchMemory(cmd.Process.Pid, done) }()
	err = cmd.Wait()
	s.wall = time.Since(start)
	close(done)
	s.peak = <-peak
	if err != nil {
		return s, fmt.Errorf("%v: %w\n%s", cmd, err, output.Bytes()[max(0, output.Len()-2000):])
	}
	s.output = output.Bytes()
	s.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return s, nil
}

// watchMemory follows Linux's high-water mark for a process. The peak that Wait
// reports will not do, since it may be that of a child such as the compiler.
func watchMemory(pid int, done <-chan struct{}) (peak int64) {
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-done:
			return peak
		case <-tick.C:
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			_, mark, _ := strings.Cut(string(status), "VmHWM:")
			var kilobytes int64
			if _, err := fmt.Sscan(mark, &kilobytes); err == nil {
				peak = max(peak, kilobytes<<10)
			}
		}
	}
}

// typical returns the sample of median wall time, with the highest peak of all.
func typical(samples []sample) sample {
	byWall := func(a, b sample) int { return cmp.Compare(a.wall, b.wall) }
	median := slices.SortedFunc(slices.Values(samples), byWall)[len(samples)/2]
	for _, s := range samples {
		median.peak = max(median.peak, s.peak)
	}
	return median
}
