package ui

import (
	"math"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"
)

const (
	menuPadding   = 5
	menuGutter    = 26
	menuRowHeight = 26
	menuTop       = 42 // the room that the menu bar keeps above a menu
)

// menuRows places the items, in as few columns as the window's height allows, and returns their size.
func (c *Context) menuRows(items []Item) (rows []Rect, size Point) {
	var width, height float32
	for _, item := range items {
		width = max(width, c.TextWidth(item.Label, Body)+c.TextWidth(item.Keys, Small))
		height += item.height()
	}
	room := max(c.Window().H-menuTop-2*menuPadding, 100)
	columns := float32(math.Ceil(float64(height / room)))
	even := min(height/columns+menuRowHeight, room)
	width = clamp(width+menuGutter+48, 170, 420) - 2*menuPadding
	if columns > 1 {
		spare := float32(math.Ceil(float64(height / (even - menuRowHeight)))) // if the rows pack badly
		width = min(width, (c.Window().W-4*menuPadding)/spare)
	}
	var at Point
	for _, item := range items {
		// A separator goes with the item after it.
		if at.Y+item.height() > even || item.Label == "" && at.Y+item.height()+menuRowHeight > even {
			at = Point{X: at.X + width}
		}
		row := Rect{at.X, at.Y, width, item.height()}
		if item.Label == "" && at.Y == 0 {
			row.H = 0 // The break between columns separates enough.
		}
		rows = append(rows, row)
		at.Y += row.H
		size = Point{row.Right(), max(size.Y, at.Y)}
	}
	return rows, size
}

// menuPanel shows items with their corner at opener's right or, if there is no room there, ending at its left.
func (c *Context) menuPanel(opener Rect, m *MenuBar, items []Item, depth int, motion Point) {
	rows, size := c.menuRows(items)
	panel := Rect{opener.Right(), opener.Y, size.X + 2*menuPadding, size.Y + 2*menuPadding}
	if panel.Right() > c.Window().W && panel.W <= opener.X && depth > 0 {
		panel.X = opener.X - panel.W
	}
	panel = panel.Within(c.Window().Inset(2, 2))
	c.Card(panel)
	// On its way to an open submenu the pointer may cut across other items.
	passing := len(m.path) > depth+1 && motion.X > max(motion.Y, -motion.Y)/2 && motion.X < panel.W/2
	moved := motion != Point{} && !passing
	var submenu []Item
	for i, item := range items {
		row := rows[i]
		row.X, row.Y = row.X+panel.X+menuPadding, row.Y+panel.Y+menuPadding
		if item.Label == "" {
			c.Clip(row, func() { c.Divider(row.Inset(6, 4)) })
			continue
		}
		// The pointer is asked directly, so that one drag can open a menu and choose from it.
		id := ID("menu.item." + strconv.Itoa(depth) + "." + strconv.Itoa(i))
		c.Interact(id, row)
		if c.pointer.hovered == id && (moved || c.pointer.button != 0) {
			m.path = append(m.path[:depth], i)
			switch {
			case item.Disabled:
			case item.Submenu != nil:
				m.path = append(m.path, -1)
			case c.pointer.released:
				m.path = nil
				item.Do()
				return
			}
		}
		current := m.path[depth] == i
		c.menuItem(row, item, current)
		if current && len(m.path) > depth+1 {
			submenu, opener = item.Submenu, row.Inset(2-menuPadding, -menuPadding)
		}
	}
	if len(submenu) > 0 && len(m.path) > depth+1 { // A later item may have closed it.
		c.menuPanel(opener, m, submenu, depth+1, motion)
	}
}

func (c *Context) menuItem(row Rect, item Item, current bool) {
	ink, faint := c.Palette.Text, c.Palette.Muted
	if item.Disabled {
		ink = Mix(c.Palette.Panel, c.Palette.Muted, 0.6)
		faint = ink
	}
	if current {
		strength := float32(0.22)
		if item.Disabled {
			strength = 0.06
		}
		c.FillRound(row, Radius-1, Fade(c.Palette.Selection, strength))
	}
	if gutter := row.CutLeft(menuGutter); item.Checked {
		c.Icon(gutter, icons.NavigationCheck, 15, c.Palette.Accent)
	}
	if item.Submenu != nil {
		c.Icon(row.CutRight(22), icons.NavigationChevronRight, 16, faint)
	}
	row.CutRight(10)
	c.Text(row.CutRight(c.TextWidth(item.Keys, Small)), item.Keys, Small, faint, Right)
	c.Text(row, item.Label, Body, ink, Left)
}
