package life

import (
	"context"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// CropContext is Crop for shapes that may be huge. Like the other Context methods, it stops within
// milliseconds with ctx.Err(), or with ErrMemoryLimit once it has taken maxMemory
// bytes beyond what its arguments hold. Below 1 means DefaultMaxMemory.
func (s Shape) CropContext(ctx context.Context, r plane.Rect, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Crop(r, meter(ctx, maxMemory)))
}

// EraseContext is Erase with the limits of CropContext.
func (s Shape) EraseContext(ctx context.Context, r plane.Rect, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Erase(r, meter(ctx, maxMemory)))
}

// UnionContext is Union with the limits of CropContext.
func (s Shape) UnionContext(ctx context.Context, other Shape, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Union(other.tree(), meter(ctx, maxMemory)))
}

// SubtractContext is Subtract with the limits of CropContext.
func (s Shape) SubtractContext(ctx context.Context, other Shape, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Subtract(other.tree(), meter(ctx, maxMemory)))
}

// TranslateContext is Translate with the limits of CropContext.
func (s Shape) TranslateContext(ctx context.Context, offset Cell, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Translate(offset, meter(ctx, maxMemory)))
}

// OrientContext is Orient with the limits of CropContext.
func (s Shape) OrientContext(ctx context.Context, o plane.Orientation, maxMemory int64) (Shape, error) {
	return asShape(s.tree().Orient(o, meter(ctx, maxMemory)))
}

// EqualContext is Equal with the limits of CropContext.
func (s Shape) EqualContext(ctx context.Context, other Shape, maxMemory int64) (bool, error) {
	m := meter(ctx, maxMemory)
	equal := s.tree().Equal(other.tree(), m)
	return equal && m.Err() == nil, m.Err()
}

// FootprintContext is Footprint, but stops within milliseconds with ctx.Err().
func (s Shape) FootprintContext(ctx context.Context, base Shape) (int64, error) {
	m := meter(ctx, 0)
	bytes := s.tree().Footprint(base.tree(), m)
	return bytes, m.Err()
}

func meter(ctx context.Context, maxMemory int64) *quad.Meter {
	return quad.NewMeter(ctx.Err, orDefault(maxMemory))
}

func orDefault(maxMemory int64) int64 {
	if maxMemory < 1 {
		return DefaultMaxMemory()
	}
	return maxMemory
}
